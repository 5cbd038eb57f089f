@import dev.tenantry.console.pages.TenantPage
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.TenantDetails
@import dev.tenantry.model.quota.Amounts
@import java.util.List
@import java.util.Objects
@param List<TenantDetails.Spread> budget
<section class="card">
  <h2>Budget</h2>
  @if(budget.isEmpty())
    <p class="aside">It has no budget across its namespaces. Each may have a quota of its own.</p>
  @endif
  @for(var key : budget)
    !{var use = key.whole();}
    <div class="budget">
      <h3>${use.resource()} <span class="aside">${use.used()} of ${use.hard()}, so ${Amounts.text(use.resource(), key.left())} left</span></h3>
      @template.part.meter(percent = Objects.requireNonNullElse(use.percent(), 0))
      <ul class="slices">
        @for(var slice : key.slices().stream().limit(TenantPage.MOST_SLICES).toList())
          <li>
            <span>${slice.namespace()}</span>
            <svg aria-hidden="true"><rect class="held" width="${Wording.share(slice.held(), key.hard())}" height="100%"/><rect class="used" width="${Wording.share(slice.used(), key.hard())}" height="100%"/></svg>
            <span>${Amounts.text(use.resource(), slice.used())} of ${Amounts.text(use.resource(), slice.held())}</span>
          </li>
        @endfor
        @if(key.slices().size() > TenantPage.MOST_SLICES)
          <li><span>and ${key.slices().size() - TenantPage.MOST_SLICES} more</span></li>
        @endif
      </ul>
    </div>
  @endfor
  @if(!budget.isEmpty())
    <p class="aside">Each namespace uses part of its slice. A slice that runs out borrows from the others.</p>
  @endif
</section>
