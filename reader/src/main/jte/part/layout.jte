@param org.merit.reader.page.Visit visit
@param String title
@param gg.jte.Content body
@param boolean narrow = false
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} &middot; Merit</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/merit.css">
<link rel="stylesheet" href="/static/organiser.css">
<script type="module" src="/static/organiser.js"></script>
</head>
<body>
<header class="bar">
  <a class="brand" href="/organiser">Merit <span>Reader studies</span></a>
  @if(visit.loggedIn())
    <nav>
      <a href="/organiser">Studies</a>
      <a href="/organiser/backup">Backup</a>
      <a href="/organiser/password">Password</a>
      @template.part.action(visit = visit, to = "/organiser/logout", label = "Log out", look = "small")
    </nav>
  @endif
</header>
<main class="${narrow ? "narrow" : "wide"}">
${body}
</main>
</body>
</html>
