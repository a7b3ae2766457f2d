@param org.merit.reader.page.Visit visit
@param String title
@param String text
@template.part.layout(visit = visit, title = title, narrow = true, body = @`
  <section class="card">
    <h1>${title}</h1>
    <p id="fault" class="as-typed">${text}</p>
    <a class="button" href="/organiser">Back to the studies</a>
  </section>
`)
