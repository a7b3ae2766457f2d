@param org.merit.reader.page.Visit visit
@param String title
@param String text
@param String label
@param String to
@param String back
@template.part.layout(visit = visit, title = title, narrow = true, body = @`
  <section class="card">
    <h1>${title}</h1>
    <p>${text}</p>
    <div class="actions">
      @template.part.action(visit = visit, to = to, label = label, look = "danger")
      <a class="button" href="${back}">Cancel</a>
    </div>
  </section>
`)
