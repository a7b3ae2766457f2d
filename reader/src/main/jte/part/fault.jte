@param String text
@if(text != null && !text.isEmpty())
  <div id="fault" class="notice bad as-typed" role="alert">${text}</div>
@endif
