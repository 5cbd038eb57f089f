@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.TenantDetails
@param TenantDetails details
<section class="card">
  <h2>Replications</h2>
  @if(details.overview().replications().isEmpty())
    <p class="aside">None that you can see. A TenantResource copies objects to the tenant's namespaces.</p>
  @endif
  <ul class="rows">
    @for(var each : details.overview().replications())
      <li>
        <div>${each.name()}<small>${each.kind()}${each.namespace() == null ? "" : " in " + each.namespace()} · ${Wording.count(each.objects(), "object")}</small></div>
        @template.part.badge(tone = each.problem().map(Tone::of).orElse(Tone.good), text = each.state())
      </li>
    @endfor
  </ul>
</section>
<section class="card">
  <h2>Credentials</h2>
  @if(details.credentials().isEmpty())
    <p class="aside">None that you can see. A RegistryTarget gets the pull Secrets that others offer.</p>
  @endif
  <ul class="rows">
    @for(var each : details.credentials())
      <li><div>${each.name()}<small>${each.kind()} in ${each.where()} · ${each.what()}</small></div><span>${each.state()}</span></li>
    @endfor
  </ul>
</section>
