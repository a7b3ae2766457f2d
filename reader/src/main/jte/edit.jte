@param org.merit.reader.page.Visit visit
@param org.merit.reader.page.Form form
@param org.merit.reader.store.Study study
@template.part.layout(visit = visit, title = "Edit " + study.design().name(), body = @`
  <p class="kind"><a href="/organiser">Studies</a> / <a href="/organiser/studies/${study.id()}">${study.design().name()}</a></p>
  <h1>Edit the study</h1>
  @template.part.fault(form.fault())
  @if(study.answers() > 0)
    <p class="notice">Readers have begun. Whatever bears on what they see, are asked or are scored by is now fixed, since answers from before and after a change could not be pooled. You can change the name and the time before a break.</p>
  @else
    <p class="note">The paradigm, the cases, the groups and how images are cut are fixed on import. To change them, create a new study. If you change the task, check that any instructions of your own still fit, and keep the methods out of all that readers see.</p>
  @endif
  <form id="study-form" method="post" action="/organiser/studies/${study.id()}/edit">
    @template.part.csrf(visit)
    @template.part.fields(form)
    <div class="actions">
      <button class="primary">Save changes</button>
      <a class="button" href="/organiser/studies/${study.id()}">Cancel</a>
    </div>
  </form>
`)
