@param org.merit.reader.page.Visit visit
@param String to
@param String label
@param String look = null
@param String target = null
<form method="post" action="${to}" target="${target}">
  @template.part.csrf(visit)
  <button class="${look}">${label}</button>
</form>
