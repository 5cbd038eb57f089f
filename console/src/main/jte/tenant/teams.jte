@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.Overview
@param Overview overview
@param boolean opens
@if(!overview.subTenants().isEmpty())
  <section class="card">
    <h2>Teams</h2>
    <ul class="rows">
      @for(var team : overview.subTenants())
        <li>
          <div>
            @if(opens)<a href="${Link.tenant(team.name())}">${team.name()}</a>@else${team.name()}@endif
            <small>${team.message() == null ? Wording.pairs(team.quota()) : team.message()}</small>
          </div>
          @template.part.badge(tone = team.reason() == null ? Tone.good : Tone.bad, text = team.reason() == null ? "Has its budget" : team.reason())
        </li>
      @endfor
    </ul>
  </section>
@endif
