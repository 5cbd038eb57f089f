@import dev.tenantry.inspect.overview.Overview
@import java.time.Instant
@param Overview overview
@param boolean resolved
@param Instant now
<section class="card">
  <h2>Waivers</h2>
  @if(overview.waivers().isEmpty())
    <p class="aside">None that you can see is in force.</p>
  @endif
  <ul class="rows">
    @for(var waiver : overview.waivers())
      <li>
        <div>${waiver.name()}<small>${String.join(", ", waiver.opens())}${waiver.reason() == null ? "" : ": " + waiver.reason()}</small></div>
        <span class="aside">ends @template.part.time(at = Instant.parse(waiver.expires()), now = now)</span>
      </li>
    @endfor
  </ul>
</section>
@if(overview.className() != null && resolved)
  <section class="card">
    <h2>Overrides of the class ${overview.className()}</h2>
    @if(overview.overrides().isEmpty())
      <p class="aside">None. It follows its class in everything.</p>
    @endif
    <ul class="inline">
      @for(var field : overview.overrides())
        <li><code>${field}</code></li>
      @endfor
    </ul>
  </section>
@endif
