@param org.merit.reader.page.Visit visit
@param String title
@param String stage
@param int percent
@param String address
@template.part.layout(visit = visit, title = title, narrow = true, body = @`
  <section class="card">
    <h1>${title}</h1>
    <div id="job" data-live="${address}" data-every-ms="500">
      <progress max="100" value="${percent}" aria-label="Progress"></progress>
      <p>${stage}</p>
    </div>
    <p class="note">The work goes on if you leave this page.</p>
    <noscript><a href="${address}">Look again</a></noscript>
  </section>
`)
