@import dev.tenantry.console.pages.TenantPage
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.inspect.overview.Place
@import java.time.Instant
@param TenantPage page
!{var overview = page.overview();}
<section class="card">
  <h2>Namespaces <span class="aside">${overview.namespaces().size()}${overview.maxNamespaces() == null ? "" : " of at most " + overview.maxNamespaces()}</span></h2>
  @if(overview.namespaces().isEmpty())
    <p class="aside">None yet. They are declared in spec.namespaces, or made by self-service.</p>
  @endif
  @for(var environment : page.byEnvironment().entrySet())
    @if(page.byEnvironment().size() > 1 || !environment.getKey().isEmpty())
      <h3>${environment.getKey().isEmpty() ? "Environment not known" : environment.getKey()}</h3>
    @endif
    <ul class="rows">
      @for(var place : environment.getValue().stream().limit(TenantPage.MOST_NAMESPACES).toList())
        <li>
          <div>
            @if(place.state() == Place.State.Unknown)
              ${place.name()}
            @else
              <a href="${Link.namespace(place.name())}">${place.name()}</a>
            @endif
            <small>${page.quotaIn(place)}</small>
          </div>
          @if(place.expires() != null)
            <span class="aside">ends @template.part.time(at = Instant.parse(place.expires()), now = page.now())</span>
          @endif
          @template.part.badge(tone = Tone.of(place.state()), text = place.state() == Place.State.Unknown ? "Not yours to read" : place.state().name())
        </li>
      @endfor
      @if(environment.getValue().size() > TenantPage.MOST_NAMESPACES)
        <li class="aside">And ${environment.getValue().size() - TenantPage.MOST_NAMESPACES} more, which tenantry status lists.</li>
      @endif
    </ul>
  @endfor
</section>
