@import dev.tenantry.console.pages.NamespacePage
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.inspect.overview.Place
@import java.time.Instant
@param NamespacePage page
!{var place = page.place();}
<div class="heading">
  <div>
    <h1>${place.name()}</h1>
    <p class="facts">
      @template.part.badge(tone = Tone.of(place.state()), text = place.state().name())
      <span>Tenant @if(page.tenantReadable())<a href="${Link.tenant(page.tenant())}">${page.tenant()}</a>@else${page.tenant()}@endif</span>
      @if(place.environment() != null)
        <span>Environment ${place.environment()}</span>
      @endif
      @if(place.expires() != null)
        <span>Ends @template.part.time(at = Instant.parse(place.expires()), now = page.now())</span>
      @endif
    </p>
  </div>
  @template.part.actions(actions = page.actions())
</div>
<section class="card">
  <h2>What you may use here</h2>
  @if(place.state() == Place.State.Provisioning)
    @template.part.empty(heading = "It is being set up", text = "Its rules appear here in a moment. Until then it takes no Pods.")
  @else
    @template.part.allowances(allowances = page.allowances(), label = "Rules")
  @endif
</section>
