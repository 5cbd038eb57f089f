@import dev.tenantry.common.Few
@import dev.tenantry.console.pages.AccessPage
@import dev.tenantry.console.web.Link
@import dev.tenantry.console.web.Tone
@import dev.tenantry.model.access.Holding
@import java.time.Instant
@param AccessPage page
@template.part.tenantHead(head = page.head())
@if(page.rows().isEmpty())
  @template.part.empty(heading = "No bindings to show", text = "Either nobody holds a role here, or you may not list RoleBindings. The overview has the people whom the Tenant names.")
@else
  <section class="card">
    <div class="heading">
      <h2>Who holds a role</h2>
      <a class="button" href="${Link.tenant(page.head().name())}/access.csv">Download CSV</a>
    </div>
    <div class="scroll" role="region" aria-label="Access" tabindex="0">
      <table>
        <thead><tr><th scope="col">Who</th><th scope="col">Role</th><th scope="col">Where</th><th scope="col">Why</th><th scope="col">Ends</th></tr></thead>
        <tbody>
        @for(var row : page.rows().stream().limit(AccessPage.MOST).toList())
          !{var holding = row.first();}
          <tr>
            <th scope="row"><bdi>${holding.name()}</bdi><small>${holding.kind()}</small></th>
            <td>${holding.role()}</td>
            <td>${holding.namespace().equals(Holding.EVERYWHERE) ? "The whole cluster" : Few.of(row.namespaces())}</td>
            <td>
              @if(AccessPage.isGuest(holding))
                @template.part.badge(tone = Tone.warn, text = "Outsider")
              @endif
              ${AccessPage.why(holding)}
            </td>
            <td>@if(holding.expires() == null)–@else@template.part.time(at = Instant.parse(holding.expires()), now = page.now())@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    <p class="aside">${page.rows().size() > AccessPage.MOST ? "These are the first " + AccessPage.MOST + ". " : ""}The CSV has every binding that you may list, also those of Kubernetes itself. Only your identity provider knows who is in a group.</p>
  </section>
@endif
@template.part.gaps(gaps = page.notShown())
