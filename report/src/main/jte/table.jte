@import org.merit.core.result.NamedTable
@import org.merit.report.page.Page
@import org.merit.report.text.ReadableTable
@param NamedTable named
!{var table = ReadableTable.of(named.table(), Page.MAX_ROWS);}
<figure class="tabular">
  <figcaption><b>${named.title()}</b> <span>${named.caption()}</span></figcaption>
  @if(table.rows() > Page.OPEN_ROWS)
    <details>
      <summary>${table.rows()} rows</summary>
      @template.rows(table)
    </details>
  @else
    @template.rows(table)
  @endif
  @if(table.omitted() > 0)
    <p class="note">${table.omitted()} more rows are in tables/${named.name()}.csv.</p>
  @endif
</figure>
