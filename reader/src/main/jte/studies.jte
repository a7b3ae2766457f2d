@import java.util.List
@import java.util.Map
@import org.merit.reader.page.Overview
@import org.merit.reader.page.Words
@import org.merit.reader.store.ReaderProgress
@import org.merit.reader.store.Study
@param org.merit.reader.page.Visit visit
@param Map<Study, List<ReaderProgress>> studies
@param Map<String, String> unfinished
@template.part.layout(visit = visit, title = "Studies", body = @`
  <div class="heading">
    <h1>Studies</h1>
    <a id="new-study" class="button primary" href="/organiser/new">New study</a>
  </div>
  @for(var upload : unfinished.entrySet())
    <p class="notice">A study is not finished: ${upload.getValue()} <a href="/organiser/new/${upload.getKey()}">Go on with it, or remove the files</a>.</p>
  @endfor
  <section class="card">
    @if(studies.isEmpty())
      <h2>No studies yet</h2>
      <ol class="steps">
        <li><b>Create</b> Upload your images with a table of cases, or the images of a virtual trial, and choose the task.</li>
        <li><b>Invite</b> Preview the study as a reader, then send each reader a link. They need only a browser.</li>
        <li><b>Analyse</b> Watch the answers come in, and get the statistics and a report with one click.</li>
      </ol>
      <p class="note">To try a ready-made study first, start the server with <code>merit serve --demo</code>.</p>
    @else
      <div class="scroll">
        <table id="studies" class="stacks">
          <thead><tr><th>Study</th><th>Paradigm</th><th>Status</th><th class="figure">Readers done</th><th class="figure">Answers</th><th class="figure">Created</th></tr></thead>
          <tbody>
            @for(var entry : studies.entrySet())
              !{Study study = entry.getKey();}
              <tr>
                <th scope="row"><a href="/organiser/studies/${study.id()}">${study.design().name()}</a></th>
                <td>${Overview.paradigm(study.design().task())}</td>
                <td>
                  @template.part.status(study)
                  @if(!study.warnings().isEmpty())
                    <span class="badge warn">${Words.count(study.warnings().size(), "warning")}</span>
                  @endif
                </td>
                <td class="figure" data-label="Readers done:">${entry.getValue().stream().filter(one -> one.answered() == one.total()).count()} of ${entry.getValue().size()}</td>
                <td class="figure" data-label="Answers:">${study.answers()}</td>
                <td class="figure">${Words.day(study.created())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
`)
