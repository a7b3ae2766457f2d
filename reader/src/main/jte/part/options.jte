@import org.merit.reader.design.Kind
@param java.util.List<String> methods
@param org.merit.reader.design.Task task
@param boolean open
!{boolean choice = task.kind() == Kind.AFC;}
<details class="options" open="${open}">
  <summary>Options of the analysis</summary>
  <div class="fields">
    <div class="field check">
      <label><input type="checkbox" id="unfinished" name="unfinished" value="true"> Include readers who are part-way, for an interim result</label>
    </div>
    @if(methods.size() > 1)
      <div class="field">
        <label for="reference">Reference method</label>
        <select id="reference" name="reference">
          <option value="">None</option>
          @for(String method : methods)
            <option value="${method}">${method}</option>
          @endfor
        </select>
      </div>
    @endif
    @if(methods.size() > 1 || choice)
      <div class="field">
        <label for="margin">Margin</label>
        <input id="margin" name="margin" type="number" step="any" min="0">
        <p class="note">
          @if(methods.size() > 1)With a reference, it tests non-inferiority.@endif
          @if(choice)On its own, it tests equivalence to chance.@endif
          Choose it before you see any result, as a fraction such as 0.05.
        </p>
      </div>
    @endif
  </div>
</details>
