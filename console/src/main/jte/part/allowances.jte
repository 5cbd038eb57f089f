@import dev.tenantry.console.pages.Allowances
@param Allowances allowances
@param String label
@if(allowances.rows().isEmpty())
  @template.part.empty(heading = "Nothing is curated here", text = "No TenantPolicy limits images, classes or hostnames.")
@else
  <div class="scroll" role="region" aria-label="${label}" tabindex="0">
    <table>
      <thead><tr><th scope="col">What</th><th scope="col">You may use</th><th scope="col">Comes from</th></tr></thead>
      <tbody>
      @for(var row : allowances.rows())
        <tr>
          <th scope="row">${row.subject()}</th>
          <td class="wide">
            ${row.verb()}
            @for(var value : row.values())
              <code>${value}</code>
            @endfor
            @for(var note : row.notes())
              <small>${note}</small>
            @endfor
          </td>
          <td>${row.from()}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
@endif
