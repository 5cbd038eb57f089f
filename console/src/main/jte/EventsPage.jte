@import dev.tenantry.console.pages.EventsPage
@import dev.tenantry.console.web.Tone
@param EventsPage page
@template.part.tenantHead(head = page.head())
@if(page.recent().events().isEmpty())
  @template.part.empty(heading = "No recent Events", text = "This page has the Tenant's own, and the warnings in its namespaces. Kubernetes keeps them for about an hour.")
@else
  <section class="card">
    <div class="scroll" role="region" aria-label="Events" tabindex="0">
      <table>
        <thead><tr><th scope="col">When</th><th scope="col">What</th><th scope="col">About</th><th scope="col">Message</th></tr></thead>
        <tbody>
        @for(var event : page.recent().events())
          <tr>
            <td>@template.part.time(at = event.at(), now = page.now())<small>${event.count() > 1 ? event.count() + " times" : ""}</small></td>
            <td>@template.part.badge(tone = event.warning() ? Tone.warn : Tone.plain, text = (event.warning() ? "Warning: " : "") + event.reason())</td>
            <td>${event.object()}</td>
            <td class="wide">${event.message()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
@template.part.gaps(gaps = page.recent().notShown())
