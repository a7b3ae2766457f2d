@param org.merit.reader.page.Visit visit
@param org.merit.reader.store.Study study
@param java.util.List<org.merit.reader.store.Recorded> commented
@template.part.layout(visit = visit, title = "Readers' comments", body = @`
  <p class="kind"><a href="/organiser">Studies</a> / <a href="/organiser/studies/${study.id()}">${study.design().name()}</a></p>
  <h1>Readers' comments</h1>
  <section class="card">
    @if(commented.isEmpty())
      <p>No reader has written a comment yet.</p>
    @else
      <div class="scroll">
        <table id="comments" class="stacks">
          <thead><tr><th>Reader</th><th>Case</th><th>Method</th><th>Session</th><th>Comment</th></tr></thead>
          <tbody>
            @for(var one : commented)
              <tr>
                <th scope="row">${one.reader().name()} @if(one.reader().scripted())<span class="badge warn">Scripted</span>@endif</th>
                <td>${one.item().caseId()}</td>
                <td>${one.item().method()}</td>
                <td data-label="${one.slot().session() == 0 ? null : "Session"}">${one.slot().session() == 0 ? "Training" : String.valueOf(one.slot().session())}</td>
                <td class="as-typed">${one.answer().comment()}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
`)
