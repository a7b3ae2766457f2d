@param org.merit.reader.page.Visit visit
@param boolean setUp
@param String fault = ""
@template.part.layout(visit = visit, title = "Log in", narrow = true, body = @`
  <section class="card">
    @if(setUp)
      <h1>Log in</h1>
      @template.part.fault(fault)
      <form method="post" action="/organiser/login">
        @template.part.csrf(visit)
        @template.part.secret(name = "password", label = "Password", kind = "current-password", first = true)
        <button class="primary">Log in</button>
      </form>
    @else
      <h1>Not set up yet</h1>
      <p>This server has no organiser. To choose a password, open the set-up link that <code>merit serve</code> printed when it started.</p>
    @endif
  </section>
  <p class="note">Are you a reader? You need no password: open the link that you were sent.</p>
`)
