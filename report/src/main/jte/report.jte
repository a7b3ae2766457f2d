@import org.merit.core.result.Block
@import org.merit.core.result.NamedTable
@import org.merit.report.page.Page
@param Page page
!{var result = page.result();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${result.title()}</title>
@template.style()
</head>
<body>
<main>
<header>
  <p class="kind">Merit ${result.command()} report</p>
  <h1>${result.title()}</h1>
</header>
@if(!result.answer().isEmpty())
  <section class="answer" aria-label="Answer">
    @for(String sentence : result.answer())
      <p>${sentence}</p>
    @endfor
  </section>
@endif
@if(!result.warnings().isEmpty())
  <section class="warnings">
    <h2>Read with care</h2>
    <ul>
      @for(String warning : result.warnings())
        <li>${warning}</li>
      @endfor
    </ul>
  </section>
@endif
@for(var section : page.sections())
  <section>
    @if(!section.title().isEmpty())
      <h2>${section.title()}</h2>
    @endif
    @for(Block block : section.blocks())
      @if(block instanceof Block.Paragraph paragraph)
        <p>${paragraph.text()}</p>
      @elseif(block instanceof NamedTable table)
        @template.table(table)
      @else
        @template.figure(page.figures().get(block))
      @endif
    @endfor
  </section>
@endfor
@if(result.claim() != null)
  @template.claim(result.claim())
@endif
@template.provenance(page)
</main>
</body>
</html>
