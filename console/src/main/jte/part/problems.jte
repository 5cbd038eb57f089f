@import dev.tenantry.console.web.Tone
@import dev.tenantry.console.web.Wording
@import dev.tenantry.inspect.overview.Problem
@import java.util.List
@param List<Problem> problems
@for(var problem : problems.stream().limit(20).toList())
  @template.part.say(tone = Tone.of(problem), heading = problem.reason() + (problem.concernsTheCluster() ? "" : " · " + problem.object()), text = Wording.sentence(problem.message()), advice = problem.advice())
@endfor
@if(problems.size() > 20)
  <p class="aside">And ${problems.size() - 20} more, which <code>tenantry status</code> lists.</p>
@endif
