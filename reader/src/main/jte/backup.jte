@param org.merit.reader.page.Visit visit
@param String upload
@param String held = ""
@param String fault = ""
@param String safetyCopy = ""
@template.part.layout(visit = visit, title = "Backup", body = @`
  <h1>Backup</h1>
  @template.part.fault(fault)
  @if(!safetyCopy.isEmpty())
    <p class="notice good" role="status">The backup is restored. What was here before is kept on the server, in <code>${safetyCopy}</code>.</p>
  @endif
  <section class="card">
    <h2>Download a backup</h2>
    <p>One zip with every study, image, reader and answer. Readers can go on meanwhile. It holds the truth, so keep it from them.</p>
    <a class="button primary" href="/organiser/backup.zip">Download backup</a>
  </section>
  <section class="card">
    <h2>Restore a backup</h2>
    <p>This replaces all studies, readers and answers with those in the backup. A safety copy of what is here now is written first.</p>
    <p>Readers' links work as they did when the backup was written, unless they have been revoked or replaced in this data folder. After a restore into another folder, revoke again any link that you revoked since the backup.</p>
    <form method="post" action="/organiser/restore/${upload}" data-upload="/organiser/restore/${upload}">
      @template.part.csrf(visit)
      <div class="field">
        <label for="backup">Backup file</label>
        <input type="file" id="backup" accept=".zip">
        <p id="held" class="note" role="status">${held}</p>
      </div>
      @template.part.progress()
      <div class="field check"><label><input type="checkbox" id="replace" name="replace" value="true"> Replace answers that are here but not in the backup</label></div>
      <div class="actions">
        <button class="danger">Restore</button>
        <span id="waiting" class="note" role="status" hidden>This will go on when the upload is done.</span>
      </div>
    </form>
  </section>
`)
