@param org.merit.reader.page.Overview overview
!{boolean choice = overview.design().task().kind() == org.merit.reader.design.Kind.AFC;}
!{boolean lesions = overview.items().stream().anyMatch(item -> !item.lesions().isEmpty());}
<div class="scroll">
  <table id="cases">
    <thead><tr>
      <th>Method</th><th>Block</th><th class="figure">Patients</th><th class="figure">${choice ? "Sets" : "Cases"}</th>
      @if(!choice)<th class="figure">Diseased</th><th class="figure">Normal</th>@endif
      @if(lesions)<th class="figure">Lesions</th>@endif
    </tr></thead>
    <tbody>
      @for(var row : overview.cases())
        <tr>
          <th scope="row">${row.method()}</th><td>${row.block()}</td><td class="figure">${row.patients()}</td><td class="figure">${row.cases()}</td>
          @if(!choice)<td class="figure">${row.diseased()}</td><td class="figure">${row.cases() - row.diseased()}</td>@endif
          @if(lesions)<td class="figure">${row.lesions()}</td>@endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
