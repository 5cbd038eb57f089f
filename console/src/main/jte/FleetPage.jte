@import dev.tenantry.api.TenantSpec
@import dev.tenantry.console.pages.FleetPage
@import dev.tenantry.console.pages.FleetQuery
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import java.util.Objects
@param FleetPage page
!{var query = page.query();}
<div class="heading">
  <h1>${page.title()}</h1>
  @if(page.mayAdd())
    <a class="button primary" href="/new-tenant">New tenant</a>
  @endif
</div>
<div>
  @template.part.problems(problems = page.platform())
</div>
@if(page.all().isEmpty())
  @if(page.whole())
    @template.part.empty(heading = "There are no tenants yet", text = "A tenant is a team with its namespaces, people and budget. The first one takes a name and an owner.")
  @else
    @template.part.empty(heading = "No tenant names you", text = "Ask a platform admin to make you, or a group of yours, an owner or a member. They need the name at the top of this page.")
  @endif
@else
  <nav class="tiles" aria-label="Views">
    @for(var show : FleetQuery.Show.values())
      <a href="${show == FleetQuery.Show.all ? "/" : "/?show=" + show}" aria-current="${String.valueOf(show == query.show())}"><b>${page.count(show)}</b> ${show.label}</a>
    @endfor
  </nav>
  <section class="card" aria-label="Tenants">
    <form class="filters" method="get" action="/" role="search">
      <input type="hidden" name="show" value="${query.show().name()}">
      <input type="hidden" name="sort" value="${query.sort().name()}">
      <input type="search" name="q" value="${query.search()}" aria-label="Search" placeholder="Search tenants, people and namespaces">
      <select name="class" aria-label="Class">
        <option value="">Every class</option>
        @for(var name : page.classes())
          <option selected="${name.equals(query.className())}">${name}</option>
        @endfor
      </select>
      <select name="department" aria-label="Department">
        <option value="">Every department</option>
        @for(var name : page.departments())
          <option selected="${name.equals(query.department())}">${name}</option>
        @endfor
      </select>
      <button>Filter</button>
    </form>
    @if(page.matching().isEmpty())
      @template.part.empty(heading = "No tenant matches", text = "Try fewer words, or another view above.")
    @else
      <div class="scroll" role="region" aria-label="Table of tenants" tabindex="0">
        <table class="fleet">
          <thead>
          <tr>
            @for(var sort : FleetQuery.Sort.values())
              <th scope="col" aria-sort="${sort == query.sort() ? sort.direction() : null}"><a href="${query.sortedBy(sort)}">${sort.label}</a></th>
            @endfor
          </tr>
          </thead>
          <tbody>
          @for(var row : page.rows())
            !{var tenant = row.tenant();}
            !{var tone = Tone.worst(row.problems());}
            <tr>
              <th scope="row">
                <a href="${Link.tenant(tenant.name())}">${tenant.name()}</a>
                <small>${tenant.readableSpec().map(TenantSpec::displayName).map(name -> name + " · ").orElse("")}${Wording.count(row.namespaces(), "namespace")}</small>
              </th>
              <td>@template.part.badge(tone = tone, text = tone.asHealth())<small>${FleetPage.reasons(row)}</small></td>
              <td>${tenant.className().orElse("–")}</td>
              <td>${FleetQuery.departmentOf(row).orElse("–")}</td>
              <td>
                @if(row.fullest().isPresent())
                  !{var use = row.fullest().get();}
                  @template.part.meter(percent = Objects.requireNonNullElse(use.percent(), 0))
                  <small>${use.used()} of ${use.hard()} ${use.resource()}</small>
                @else
                  –
                @endif
              </td>
              <td>
                @if(row.violations() > 0)
                  <a href="${Link.tenant(tenant.name())}/violations">${Wording.count(row.violations(), "object")}</a>
                @else
                  –
                @endif
              </td>
              <td>
                @if(row.ends().isEmpty())
                  –
                @else
                  @template.part.time(at = row.ends().get(0).at(), now = page.now())
                  <small>${row.ends().get(0).what()}${row.ends().size() > 1 ? ", and " + (row.ends().size() - 1) + " more" : ""}</small>
                @endif
              </td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @if(page.pages() > 1)
        <nav class="pager" aria-label="Pages">
          <span>Page ${page.page()} of ${page.pages()}, for ${Wording.count(page.matching().size(), "tenant")}</span>
          @if(page.page() > 1)
            <a class="button" href="${query.onPage(page.page() - 1)}">Previous</a>
          @endif
          @if(page.page() < page.pages())
            <a class="button" href="${query.onPage(page.page() + 1)}">Next</a>
          @endif
        </nav>
      @endif
    @endif
  </section>
@endif
@if(!page.elsewhere().isEmpty())
  <section class="card">
    <h2>Other namespaces where you have a role</h2>
    <ul class="inline">
      @for(var name : page.elsewhere())
        <li><a href="${Link.namespace(name)}">${name}</a></li>
      @endfor
    </ul>
  </section>
@endif
