@import dev.tenantry.console.web.Tone
@import dev.tenantry.inspect.overview.Overview
@param Overview.Network network
<section class="card">
  <h2>Network</h2>
  <ul class="rows">
    <li>
      <div>Isolation: ${network.isolation() == null ? "not known" : network.isolation().name()}<small>${network.enforced() ? network.message() : ""}</small></div>
      @template.part.badge(tone = network.enforced() ? Tone.good : Tone.warn, text = network.enforced() ? "Enforced" : "Not known to be enforced")
    </li>
    @for(var way : network.ways())
      <li><div>Egress${way.environment() == null ? "" : " in " + way.environment()}: ${way.egress().name()}<small>${way.peers().isEmpty() ? "" : "Peers: " + String.join(", ", way.peers())}</small></div><span>${way.sealed() ? "Sealed" : ""}</span></li>
    @endfor
    @for(var link : network.links())
      <li><div>Link ${link.name()} in ${link.namespace()}<small>${link.opens()}</small></div><span>${link.state()}</span></li>
    @endfor
  </ul>
</section>
