@param String title
@param java.util.List<String> warnings
@if(!warnings.isEmpty())
  <div class="notice warn warnings">
    <h2>${title}</h2>
    <ul>
      @for(String warning : warnings)
        <li>${warning}</li>
      @endfor
    </ul>
  </div>
@endif
