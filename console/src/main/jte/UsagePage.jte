@import dev.tenantry.console.pages.UsagePage
@import dev.tenantry.console.web.Wording
@import dev.tenantry.model.quota.Amounts
@param UsagePage page
@if(page.head().isPresent())
  @template.part.tenantHead(head = page.head().get())
@else
  <div class="heading"><h1>Usage</h1></div>
@endif
@if(page.usage().rows().isEmpty())
  @template.part.empty(heading = "Nothing is counted", text = "Kubernetes counts only what a quota names. A Tenant gets one with spec.quota or spec.namespaceQuota.")
@else
  <section class="card">
    <div class="heading">
      <nav class="switch" aria-label="Sum by">
        @for(var by : page.groupings())
          <a href="${page.link(by, "")}" aria-current="${String.valueOf(by == page.by())}">By ${by.toString()}</a>
        @endfor
      </nav>
      <a class="button" href="${page.link(page.by(), ".csv")}">Download CSV</a>
    </div>
    <div class="scroll" role="region" aria-label="Usage" tabindex="0">
      <table>
        <thead><tr><th scope="col">${Wording.sentence(page.by().toString()).replace(".", "")}</th><th scope="col">Resource</th><th scope="col" class="number">Used</th><th scope="col" class="number">Budget</th><th scope="col">In use</th></tr></thead>
        <tbody>
        @for(var row : page.usage().rows().stream().limit(UsagePage.MOST).toList())
          <tr>
            <th scope="row">${row.group().isEmpty() ? "None" : row.group()}</th>
            <td>${row.resource()}</td>
            <td class="number">${Amounts.text(row.resource(), row.used())}</td>
            <td class="number">${row.budget() == null ? "–" : Amounts.text(row.resource(), row.budget())}</td>
            <td>@if(row.percent().isPresent())@template.part.meter(percent = row.percent().get().intValue())@else–@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    <p class="aside">${page.usage().rows().size() > UsagePage.MOST ? "These are the first " + UsagePage.MOST + " rows, and the CSV has all. " : ""}Use is what quotas count now, such as requests, and not what Pods consume.</p>
  </section>
@endif
@template.part.gaps(gaps = page.usage().notShown())
