@param org.merit.reader.page.Visit visit
@param org.merit.reader.page.Form form
@param String upload
@param String held
@param String limits
@template.part.layout(visit = visit, title = "New study", body = @`
  <p class="kind"><a href="/organiser">Studies</a></p>
  <h1>New study</h1>
  @template.part.fault(form.fault())
  <form id="study-form" method="post" action="/organiser/new/${upload}" data-upload="/organiser/uploads/${upload}">
    @template.part.csrf(visit)
    <section class="card">
      <h2>Images and truth</h2>
      <div class="sources" role="radiogroup" aria-label="Source">
        <label><input type="radio" name="source" id="source-own" value="own" checked="${form.value("source").equals("own")}"> <b>My own images</b>
          <span class="note">DICOM, NIfTI or others, listed in cases.csv. Add lesions.csv if readers mark.</span></label>
        <label><input type="radio" name="source" id="source-trial" value="trial" checked="${form.value("source").equals("trial")}"> <b>A virtual trial</b>
          <span class="note">The output folder of <code>merit trial --save-images</code>, with its truth.</span></label>
        <label><input type="radio" name="source" id="source-file" value="file" checked="${form.value("source").equals("file")}"> <b>A study file</b>
          <span class="note">A folder whose YAML file holds all the settings, with its tables and images.</span></label>
      </div>
      <div class="drop">
        <div class="actions">
          <label class="button"><input class="unseen" type="file" id="folder" webkitdirectory>Add a folder</label>
          <label class="button"><input class="unseen" type="file" id="files" multiple>Add files or a zip</label>
          <button type="button" id="discard">Remove all</button>
        </div>
        <p id="held" role="status">${held}</p>
        @template.part.progress()
      </div>
      <p class="note">Templates: <a href="/organiser/templates/cases.csv">cases.csv</a>,
        <a href="/organiser/templates/choice/cases.csv">cases.csv for a forced choice</a>,
        <a href="/organiser/templates/lesions.csv">lesions.csv</a>. To mend a table, add it again: the images stay.</p>
      <p class="note">Up to ${limits}. Merit keeps the voxels without their headers, and deletes the uploaded files once the study is made.</p>
    </section>
    @template.part.fields(form)
    <div class="actions">
      <button class="primary" id="create">Create study</button>
      <span id="waiting" class="note" role="status" hidden>This will go on when the upload is done.</span>
    </div>
  </form>
`)
