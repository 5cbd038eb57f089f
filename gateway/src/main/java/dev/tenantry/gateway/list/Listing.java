package dev.tenantry.gateway.list;

import static java.util.Comparator.comparing;

import dev.tenantry.common.ResourceType;
import dev.tenantry.gateway.access.Reach;
import dev.tenantry.gateway.http.ApiPath;
import dev.tenantry.gateway.http.Call;
import dev.tenantry.gateway.http.FanOut;
import dev.tenantry.gateway.http.Incoming;
import dev.tenantry.gateway.http.Parameters;
import io.vertx.core.Future;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a client asked to list or watch across namespaces, and the same request for one of them. */
public record Listing(Call call, ApiPath path, ResourceType type, Reach reach, Parameters parameters) {
    /**
     * What the first answer tells of all.
     *
     * @param version zero if the kind has none, as metrics do
     */
    public record Sample(Shape shape, long version, List<String> warnings) {}

    public boolean isWatch() {
        return path.watches() || parameters.isOn("watch");
    }

    public @Nullable String accept() {
        return call.request().getHeader("Accept");
    }

    /** What decides which objects come back. */
    public String question() {
        return parameters.only("labelSelector", "fieldSelector").on(path.in(null));
    }

    /** Empty if the caller may list in none of these. {@code default} is the least likely, so it is tried last. */
    public Future<Optional<Sample>> sample(List<String> namespaces) {
        return FanOut.first(
                namespaces.stream().sorted(comparing("default"::equals)).toList(),
                namespace -> call.get(selection().with("limit", 1).on(path.in(namespace)), Shape.acceptList(accept()))
                        .compose(Incoming::ifInReach)
                        .compose(answer -> answer.map(
                                        incoming -> sampleOf(incoming).map(Optional::of))
                                .orElse(Future.succeededFuture(Optional.empty()))));
    }

    /** The client's selectors. Rows always come with their names, and curl is not sent an indented answer. */
    public Parameters selection() {
        Parameters selection = parameters
                .only("labelSelector", "fieldSelector", "includeObject")
                .with("pretty", false);
        return selection.get("includeObject").equals("None") ? selection.with("includeObject", "") : selection;
    }

    public Parameters selectionAt(long version) {
        return version == 0
                ? selection()
                : selection().with("resourceVersion", version).with("resourceVersionMatch", "Exact");
    }

    private Future<Sample> sampleOf(Incoming incoming) {
        var scanner = new ListScanner(item -> {});
        return incoming.read(scanner::feed)
                .map(end -> scanner.envelope())
                .map(list -> new Sample(
                        Shape.of(list, type),
                        list.at("/metadata/resourceVersion").asLong(),
                        incoming.headers().getAll("Warning")));
    }
}
