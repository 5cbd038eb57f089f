@import java.util.List
@param List<String> gaps
@param String heading = "Not shown"
@if(!gaps.isEmpty())
  <section class="gaps" aria-label="${heading}">
    <ul>
      @for(var gap : gaps)
        <li>${heading}: ${gap}</li>
      @endfor
    </ul>
  </section>
@endif
