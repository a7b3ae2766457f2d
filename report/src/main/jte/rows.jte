@import org.merit.report.text.ReadableTable
@param ReadableTable table
<div class="scroll">
<table>
<thead>
<tr>@for(var column : table.columns())<th scope="col" class="${column.numeric() ? "number" : null}">${column.header()}</th>@endfor</tr>
</thead>
<tbody>
@for(int row = 0; row < table.rows(); row++)
<tr>@for(var column : table.columns())<td class="${column.numeric() ? "number" : null}">${column.cells().get(row)}</td>@endfor</tr>
@endfor
</tbody>
</table>
</div>
