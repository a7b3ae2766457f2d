@param org.merit.reader.page.Visit visit
@param String token
@param String rule
@param String fault = ""
@template.part.layout(visit = visit, title = "Set up", narrow = true, body = @`
  <section class="card">
    <h1>Welcome to Merit</h1>
    <p>Choose the organiser's password. It opens every study on this server, with its truth and answers.</p>
    @template.part.fault(fault)
    <form method="post" action="/organiser/setup">
      @template.part.csrf(visit)
      <input type="hidden" name="token" value="${token}">
      @template.part.secret(name = "password", label = "Password", kind = "new-password", note = rule, first = true)
      @template.part.secret(name = "again", label = "Once more", kind = "new-password")
      <button class="primary">Set password</button>
    </form>
  </section>
`)
