package dev.tenantry.model.audit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The checks of Kubernetes' Pod Security admission, which judges no template and no level but a namespace's present one.
 * PreviewIT holds the two against each other.
 *
 * @param version the minor version of the standards
 */
record PodSecurityStandards(JsonNode pod, int version) {
    private static final Set<String> CAPABILITIES = Set.of(
            "AUDIT_WRITE",
            "CHOWN",
            "DAC_OVERRIDE",
            "FOWNER",
            "FSETID",
            "KILL",
            "MKNOD",
            "NET_BIND_SERVICE",
            "SETFCAP",
            "SETGID",
            "SETPCAP",
            "SETUID",
            "SYS_CHROOT");
    private static final Set<String> VOLUME_KEYS = Set.of(
            "name",
            "configMap",
            "csi",
            "downwardAPI",
            "emptyDir",
            "ephemeral",
            "image",
            "persistentVolumeClaim",
            "projected",
            "secret");
    private static final Set<String> PROFILES = Set.of("", "RuntimeDefault", "Localhost");

    /** Each with the version from which it is allowed. */
    private static final Map<String, Integer> SELINUX_TYPES =
            Map.of("", 0, "container_t", 0, "container_init_t", 0, "container_kvm_t", 0, "container_engine_t", 31);

    private static final Map<String, Integer> SYSCTLS = Map.ofEntries(
            Map.entry("kernel.shm_rmid_forced", 0),
            Map.entry("net.ipv4.ip_local_port_range", 0),
            Map.entry("net.ipv4.ip_unprivileged_port_start", 0),
            Map.entry("net.ipv4.tcp_syncookies", 0),
            Map.entry("net.ipv4.ping_group_range", 0),
            Map.entry("net.ipv4.ip_local_reserved_ports", 27),
            Map.entry("net.ipv4.tcp_keepalive_time", 29),
            Map.entry("net.ipv4.tcp_fin_timeout", 29),
            Map.entry("net.ipv4.tcp_keepalive_intvl", 29),
            Map.entry("net.ipv4.tcp_keepalive_probes", 29),
            Map.entry("net.ipv4.tcp_rmem", 32),
            Map.entry("net.ipv4.tcp_wmem", 32));

    /** What the Pod has that the level forbids. */
    List<String> faults(String level) {
        var checks = new LinkedHashMap<String, Boolean>();
        if (level.equals("baseline") || level.equals("restricted")) {
            baseline(checks);
        }
        if (level.equals("restricted")) {
            restricted(checks);
        }
        return checks.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void baseline(Map<String, Boolean> has) {
        JsonNode spec = pod.path("spec");
        has.put(
                "host namespaces",
                Stream.of("hostNetwork", "hostPID", "hostIPC")
                        .anyMatch(field -> spec.path(field).asBoolean()));
        has.put(
                "a privileged container",
                anyContext(context -> context.path("privileged").asBoolean()
                        || context.at("/windowsOptions/hostProcess").asBoolean()));
        has.put(
                "added capabilities",
                anyContext(context -> !CAPABILITIES.containsAll(texts(context.at("/capabilities/add")))));
        has.put("a hostPath volume", spec.path("volumes").valueStream().anyMatch(volume -> volume.has("hostPath")));
        has.put(
                "a hostPort",
                containers()
                        .flatMap(container -> container.path("ports").valueStream())
                        .anyMatch(port -> port.path("hostPort").asInt() != 0));
        has.put(
                "a probe or hook with a host",
                version >= 34
                        && containers()
                                .flatMap(container -> Stream.of(
                                                "/livenessProbe",
                                                "/readinessProbe",
                                                "/startupProbe",
                                                "/lifecycle/postStart",
                                                "/lifecycle/preStop")
                                        .map(container::at))
                                .anyMatch(handler -> !(handler.at("/httpGet/host")
                                                        .asText()
                                                + handler.at("/tcpSocket/host").asText())
                                        .isEmpty()));
        has.put(
                "an unconfined AppArmor profile",
                anyContext(context -> !PROFILES.contains(
                                context.at("/appArmorProfile/type").asText()))
                        || pod.at("/metadata/annotations")
                                .propertyStream()
                                .anyMatch(annotation -> annotation
                                                .getKey()
                                                .startsWith("container.apparmor.security.beta.kubernetes.io/")
                                        && !annotation.getValue().asText().matches("|runtime/default|localhost/.*")));
        has.put(
                "SELinux options",
                anyContext(context -> isForbidden(SELINUX_TYPES, context.at("/seLinuxOptions/type"))
                        || !(context.at("/seLinuxOptions/user").asText()
                                        + context.at("/seLinuxOptions/role").asText())
                                .isEmpty()));
        has.put("an unmasked /proc", !hasOwnUsers() && hasUnmaskedProc());
        has.put(
                "an unconfined seccomp profile",
                anyContext(context ->
                        !PROFILES.contains(context.at("/seccompProfile/type").asText())));
        has.put(
                "unsafe sysctls",
                spec.at("/securityContext/sysctls")
                        .valueStream()
                        .anyMatch(sysctl -> isForbidden(SYSCTLS, sysctl.path("name"))));
    }

    private void restricted(Map<String, Boolean> has) {
        boolean linux = version < 25 || !pod.at("/spec/os/name").asText().equals("windows");
        has.put("an unmasked /proc", hasUnmaskedProc());
        has.put(
                "other types of volume",
                pod.at("/spec/volumes")
                        .valueStream()
                        .flatMap(JsonNode::propertyStream)
                        .anyMatch(field -> !VOLUME_KEYS.contains(field.getKey())));
        has.put(
                "privilege escalation",
                linux
                        && version >= 8
                        && containers()
                                .anyMatch(container -> container
                                        .at("/securityContext/allowPrivilegeEscalation")
                                        .asBoolean(true)));
        has.put(
                "a container without runAsNonRoot",
                !hasOwnUsers()
                        && (anyContext(context -> !context.path("runAsNonRoot").asBoolean(true))
                                || leavesUnset("runAsNonRoot")));
        has.put(
                "runAsUser 0",
                !hasOwnUsers()
                        && version >= 23
                        && anyContext(context -> context.path("runAsUser").asInt(1) == 0));
        has.put("a container without a seccompProfile", linux && version >= 19 && leavesUnset("seccompProfile"));
        has.put(
                "capabilities that are not dropped",
                linux
                        && version >= 22
                        && containers()
                                .map(container -> container.at("/securityContext/capabilities"))
                                .anyMatch(capabilities -> !texts(capabilities.path("drop"))
                                                .contains("ALL")
                                        || !Set.of("NET_BIND_SERVICE").containsAll(texts(capabilities.path("add")))));
    }

    private boolean hasOwnUsers() {
        return version >= 35 && !pod.at("/spec/hostUsers").asBoolean(true);
    }

    private boolean hasUnmaskedProc() {
        return anyContext(
                context -> !context.path("procMount").asText("Default").equals("Default"));
    }

    private boolean leavesUnset(String field) {
        return !pod.at("/spec/securityContext").has(field)
                && containers()
                        .anyMatch(
                                container -> !container.path("securityContext").has(field));
    }

    private boolean isForbidden(Map<String, Integer> allowedFrom, JsonNode value) {
        return allowedFrom.getOrDefault(value.asText(), Integer.MAX_VALUE) > version;
    }

    private boolean anyContext(Predicate<JsonNode> test) {
        return Stream.concat(Stream.of(pod.path("spec")), containers())
                .map(holder -> holder.path("securityContext"))
                .anyMatch(test);
    }

    private Stream<JsonNode> containers() {
        return Stream.of("containers", "initContainers")
                .flatMap(list -> pod.path("spec").path(list).valueStream());
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
