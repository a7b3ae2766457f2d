@import org.merit.core.result.NamedTable
@import org.merit.report.page.Page
@param Page page
<section class="provenance">
  <h2>Provenance</h2>
  <dl>
    <dt>Software</dt><dd>${page.software()}</dd>
    <dt>Command</dt><dd><code>merit ${page.result().command()}</code></dd>
    @for(var input : page.result().inputs())
      <dt>Input</dt><dd>${input.path()}<br><code>SHA-256 ${input.sha256()}</code></dd>
    @endfor
    <dt>Data at full precision</dt>
    <dd>results.json@for(var table : page.result().all(NamedTable.class)), tables/${table.name()}.csv@endfor</dd>
  </dl>
  @if(!page.result().settings().isEmpty())
    <h3>Settings</h3>
    <dl>
      @for(var setting : page.settings().entrySet())
        <dt><code>${setting.getKey()}</code></dt><dd><code>${setting.getValue()}</code></dd>
      @endfor
    </dl>
  @endif
</section>
