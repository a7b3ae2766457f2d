@param String name
@param String label
@param String kind
@param String note = ""
@param boolean first = false
<div class="field">
  <label for="${name}">${label}</label>
  <input id="${name}" name="${name}" type="password" autocomplete="${kind}" required autofocus="${first}">
  @if(!note.isEmpty())
    <p class="note">${note}</p>
  @endif
</div>
