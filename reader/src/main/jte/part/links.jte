@param org.merit.reader.page.Invited invited
@template.part.fault(String.join("\n", invited.faults()))
@if(!invited.links().isEmpty())
  <div id="links" class="notice good">
    <p><b>Copy each link now: it is shown only once.</b> Whoever has a link can answer as that reader.</p>
    @for(var link : gg.jte.support.ForSupport.of(invited.links().entrySet()))
      <div class="link">
        <label for="link-${link.getIndex()}">${link.get().getKey()}</label>
        <input id="link-${link.getIndex()}" value="${link.get().getValue()}" readonly autocomplete="off">
        <button type="button" data-copy="link-${link.getIndex()}">Copy</button>
      </div>
    @endfor
    @if(invited.onlyHere())
      <p class="note">These links work only on this computer. To reach readers elsewhere, see docs/serving.md.</p>
    @endif
  </div>
@endif
