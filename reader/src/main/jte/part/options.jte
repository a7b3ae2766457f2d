@param java.util.List<String> methods
@param boolean open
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
      <div class="field">
        <label for="margin">Non-inferiority margin</label>
        <input id="margin" name="margin" type="number" step="any" min="0">
        <p class="note">Choose it before you see any result.</p>
      </div>
    @endif
  </div>
</details>
