@import org.merit.reader.page.Words
@param org.merit.reader.page.Visit visit
@param org.merit.reader.store.Study study
@param org.merit.reader.page.Overview overview
@param java.util.List<org.merit.reader.store.ReaderProgress> readers
@param org.merit.reader.page.Invited invited
@param org.merit.reader.page.Analysis analysis = null
@param String whyNoReport = null
!{String here = "/organiser/studies/" + study.id();}
@template.part.layout(visit = visit, title = study.design().name(), body = @`
  <p class="kind"><a href="/organiser">Studies</a></p>
  <div class="heading">
    <h1>${study.design().name()} @template.part.status(study)</h1>
    <div class="actions">
      @template.part.action(visit = visit, to = here + "/preview", label = "Preview as a reader", target = "_blank")
      <a class="button" href="${here}/edit">Edit</a>
      @template.part.action(visit = visit, to = here + (study.open() ? "/close" : "/reopen"), label = study.open() ? "Close study" : "Reopen study")
      @if(study.answers() == 0)
        <a class="button danger" href="${here}/delete">Delete</a>
      @endif
    </div>
  </div>
  @if(!study.open())
    <p class="notice">This study is closed, so readers cannot answer. Their links will work again if you reopen it.</p>
  @endif
  @template.part.warnings(title = "Warnings about blinding and design", warnings = study.warnings())

  <section id="readers" class="card">
    <h2>Readers</h2>
    @template.part.links(invited)
    @template.part.readers(study = study, readers = readers)
    <form class="invite" method="post" action="${here}/invite">
      @template.part.csrf(visit)
      <div class="field">
        <label for="names">Invite readers <span class="note">One name or code a line. These appear in the export and the report.</span></label>
        <textarea id="names" name="names" rows="2" required>${invited.left()}</textarea>
      </div>
      <button id="invite" class="${readers.isEmpty() ? "primary" : null}">Make links</button>
    </form>
  </section>

  <section id="results" class="card">
    <h2>Results</h2>
    @if(whyNoReport != null)
      <p id="no-report" class="notice warn" role="alert"><b>No report could be made.</b> ${whyNoReport}</p>
    @endif
    @if(analysis != null)
      <div id="finding" class="notice">
        @for(String sentence : analysis.finding())
          <p>${sentence}</p>
        @endfor
        <p class="note">Analysed on ${Words.minute(analysis.made())}.
          @if(analysis.answers() != study.answers())<b>More answers have come in since.</b>@endif
          <a href="${here}/report">View the report</a> or <a href="${here}/report.zip">download it with its tables and figures</a>.</p>
      </div>
      @template.part.warnings(title = "Warnings from the analysis", warnings = analysis.warnings())
    @elseif(whyNoReport == null)
      <p class="note">A report can be made once a reader has finished.</p>
    @endif
    <form method="post" action="${here}/analyse">
      @template.part.csrf(visit)
      <div class="actions">
        <button id="analyse" class="${study.answers() > 0 ? "primary" : null}">Analyse and show report</button>
        <a class="button" href="${here}/answers.zip">Export answers</a>
        @if(study.design().task().comments())
          <a class="button" href="${here}/comments">Readers' comments</a>
        @endif
      </div>
      @template.part.options(methods = overview.methods(), task = study.design().task(), open = whyNoReport != null && study.answers() > 0)
    </form>
  </section>

  <div class="columns">
    <section class="card">
      <h2>Task</h2>
      @template.part.facts(overview.task())
      <details>
        <summary>Instructions</summary>
        <p class="as-typed">${study.design().instructions()}</p>
      </details>
    </section>
    <section class="card">
      <h2>View and design</h2>
      @template.part.facts(overview.viewAndPlan())
    </section>
  </div>
  <section class="card">
    <h2>Cases</h2>
    @template.part.cases(overview)
  </section>
  <p class="note">Created on ${Words.day(study.created())}. On the command line, this study is <code>${study.id()}</code>.</p>
`)
