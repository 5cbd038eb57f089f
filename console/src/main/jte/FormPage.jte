@import dev.tenantry.console.forms.FormPage
@import dev.tenantry.console.forms.Input
@param FormPage page
!{var layout = page.layout();}
<p class="back"><a href="${layout.back().href()}">← ${layout.back().text()}</a></p>
<div class="heading"><div><h1>${layout.title()}</h1><p class="aside">${layout.lead()}</p></div></div>
<form class="columns form" method="post" autocomplete="off">
  <div class="card">
    @for(var name : page.carried())
      <input type="hidden" name="${name}" value="${page.values().get(name)}">
    @endfor
    @for(var input : layout.inputs())
      @template.part.input(input = input, value = page.value(input))
    @endfor
    <button class="${layout.destroys() ? "danger" : page.proposed().isPresent() ? "" : "primary"}">${layout.submit()}</button>
  </div>
  <div id="result" tabindex="-1" role="region" aria-label="Result">
    @for(var say : page.said())
      @template.part.say(tone = say.tone(), heading = say.heading(), text = say.text())
    @endfor
    @if(page.proposed().isPresent())
      @template.part.proposed(proposed = page.proposed().get(), showsYaml = layout.inputs().get(0).type() != Input.Type.yaml)
    @elseif(page.said().isEmpty() && layout.submit().equals("Review"))
      @template.part.empty(heading = "Nothing to review yet", text = "The review shows what would change, before you apply it or download it for Git.")
    @endif
  </div>
</form>
