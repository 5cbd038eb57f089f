@import dev.tenantry.console.pages.TenantPage
@import dev.tenantry.console.web.Tone
@param TenantPage page
!{var overview = page.overview();}
!{var resolved = page.head().tenant().specProblem().isEmpty();}
@template.part.tenantHead(head = page.head())
<div id="problems">
  @if(overview.problems().isEmpty())
    <p class="say good"><span aria-hidden="true">${Tone.good.sign}</span> Healthy. Nothing that you can see needs attention.</p>
  @endif
  @template.part.problems(problems = overview.problems())
</div>
<div class="columns">
  <div>
    @template.tenant.namespaces(page = page)
    @template.tenant.teams(overview = overview, opens = page.opensTeams())
    @template.tenant.people(overview = overview, resolved = resolved, now = page.now())
    @template.tenant.copies(details = page.details())
  </div>
  <div>
    @template.tenant.budget(budget = page.details().budget())
    @template.tenant.network(network = overview.network())
    @template.tenant.exceptions(overview = overview, resolved = resolved, now = page.now())
  </div>
</div>
@template.part.gaps(gaps = page.notShown())
