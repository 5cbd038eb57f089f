@import dev.tenantry.console.forms.FormPage
@import dev.tenantry.console.web.Tone
@import dev.tenantry.model.preview.Effect
@param FormPage.Proposed proposed
@param boolean showsYaml
@if(showsYaml)
  <section class="card">
    <h2>Manifest</h2>
    <pre tabindex="0" role="region" aria-label="YAML">${proposed.yaml()}</pre>
  </section>
@endif
<section class="card">
  <h2>Preview</h2>
  @if(proposed.preview().isEmpty())
    <p class="aside">${proposed.mayApply() ? "The API server would take it. " : ""}There is no preview of its effects, which takes a sound manifest and the right to read the whole fleet.</p>
  @else
    !{var preview = proposed.preview().get();}
    @if(preview.effects().isEmpty() && preview.notJudged().isEmpty())
      <p>Nothing would change.</p>
    @endif
    @for(var impact : Effect.Impact.values())
      @if(preview.count(impact) > 0)
        <h3>@template.part.badge(tone = Tone.of(impact), text = impact.heading() + " (" + preview.count(impact) + ")")</h3>
        <ul class="effects">
          @for(var effect : preview.effects().stream().filter(each -> each.impact() == impact).limit(100).toList())
            <li><b>${effect.object()}</b> ${effect.message()}<small>${effect.namespace().isEmpty() ? effect.tenant() : effect.namespace()}</small></li>
          @endfor
          @if(preview.count(impact) > 100)
            <li>And ${preview.count(impact) - 100} more, which <code>tenantry preview -o json</code> lists.</li>
          @endif
        </ul>
      @endif
    @endfor
    @template.part.gaps(gaps = preview.notJudged(), heading = "Not judged")
  @endif
  <div class="actions">
    @if(proposed.mayApply())
      <button class="primary" name="action" value="apply">Apply</button>
    @endif
    <button name="action" value="download">Download</button>
  </div>
</section>
