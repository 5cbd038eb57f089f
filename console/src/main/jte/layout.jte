@import dev.tenantry.console.web.Frame
@import dev.tenantry.console.web.Result
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import gg.jte.Content
@param Frame frame
@param Result.View view
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${view.title()} · Tenantry</title>
  <link rel="icon" href="/icon.svg">
  <link rel="stylesheet" href="/console.css">
  <script src="/console.js" defer></script>
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" href="/"><img src="/icon.svg" alt="" width="22" height="22">Tenantry</a>
  <nav aria-label="Main">
    @for(var link : frame.navigation())
      <a href="${link.href()}" aria-current="${String.valueOf(link.href().equals(view.section()))}">${link.text()}</a>
    @endfor
  </nav>
  <span class="who"><span id="pulse"></span><bdi>${frame.user()}</bdi></span>
</header>
<div id="stale" role="alert"></div>
<main id="main" tabindex="-1" data-live="${view.follows().isPresent()}" data-follows="${view.follows().orElse(null)}">
  <div id="notices">
    @if(frame.outage().isPresent())
      @template.part.say(tone = Tone.bad, heading = "The operator is down, so figures here may be out of date", text = Wording.sentence(frame.outage().get().message()), advice = frame.outage().get().advice())
    @endif
    @if(!frame.notice().isEmpty())
      <p class="say good" role="status" data-passing><span aria-hidden="true">${Tone.good.sign}</span> ${frame.notice()}</p>
    @endif
  </div>
  ${body}
</main>
</body>
</html>
