@param org.merit.reader.page.Visit visit
<input type="hidden" name="csrf" value="${visit.csrf()}">
