@param org.merit.reader.page.Visit visit
@param String rule
@param String fault = ""
@param boolean changed = false
@template.part.layout(visit = visit, title = "Change password", narrow = true, body = @`
  <section class="card">
    <h1>Change password</h1>
    @template.part.fault(fault)
    @if(changed)
      <p class="notice good" role="status">The password is changed, and other browsers are logged out.</p>
    @endif
    <form method="post" action="/organiser/password">
      @template.part.csrf(visit)
      @template.part.secret(name = "current", label = "Current password", kind = "current-password", first = true)
      @template.part.secret(name = "password", label = "New password", kind = "new-password", note = rule)
      @template.part.secret(name = "again", label = "Once more", kind = "new-password")
      <button class="primary">Change password</button>
    </form>
  </section>
`)
