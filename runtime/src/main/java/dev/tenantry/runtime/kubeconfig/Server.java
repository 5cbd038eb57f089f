package dev.tenantry.runtime.kubeconfig;

import dev.tenantry.runtime.tls.CertifiedKey;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.core.net.ClientOptionsBase;
import io.vertx.core.net.ClientSSLOptions;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.ProxyOptions;
import io.vertx.core.net.ProxyType;
import io.vertx.core.net.TrustOptions;
import java.net.URI;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An API server, and the way to it: whom to trust, under which name, and through which proxy. */
public final class Server {
    private final Address address;
    private final List<X509Certificate> authorities;
    private final boolean insecure;
    private final Optional<String> tlsName;
    private final Optional<Address> proxyUrl;
    private final Optional<Address> proxy;
    private final Variables environment;

    Server(
            Address address,
            List<X509Certificate> authorities,
            boolean insecure,
            Optional<String> tlsName,
            Optional<Address> proxyUrl,
            Variables environment) {
        this.address = address;
        this.authorities = authorities.isEmpty() && !insecure ? Authorities.ofSystem(environment) : authorities;
        this.insecure = insecure;
        this.tlsName = tlsName;
        this.proxyUrl = proxyUrl;
        this.proxy = proxyUrl.or(() -> Proxies.fromEnvironment(address, environment));
        this.environment = environment;
    }

    static Server of(NamedEntry cluster, Variables environment) {
        Address address = Address.ofServer(cluster.text("server").orElseThrow(() -> cluster.problem("has no server")))
                .orElseThrow(() -> cluster.problem("has a server that is not an http or https URL"));
        List<X509Certificate> authorities = Authorities.named(cluster, "certificate-authority");
        boolean insecure = cluster.flag("insecure-skip-tls-verify");
        if (insecure && !authorities.isEmpty() && address.usesTls()) {
            throw cluster.problem("has both a certificate authority and insecure-skip-tls-verify");
        }
        Optional<Address> proxyUrl = cluster.text("proxy-url").map(url -> Proxies.parse(url, cluster + ": proxy-url"));
        return new Server(address, authorities, insecure, cluster.text("tls-server-name"), proxyUrl, environment);
    }

    /** Another door to the same cluster. It trusts the system's authorities, and this one or else the server's own. */
    public Server elsewhere(URI url, @Nullable Path authority) {
        List<X509Certificate> named = authority == null ? authorities : Authorities.inFile(authority);
        return new Server(
                Address.ofServer(url.toString())
                        .orElseThrow(() -> new KubeconfigException("the endpoint is not an http or https URL")),
                Stream.concat(named.stream(), Authorities.ofSystem(environment).stream())
                        .toList(),
                insecure,
                Optional.empty(),
                proxyUrl,
                environment);
    }

    /** It ends in a slash, and may have a path before that. */
    public String url() {
        return address.toString();
    }

    /** Where this server has what an API server has at {@code path}, which starts with a slash. */
    public String pathTo(String path) {
        return address.path() + path.substring(1);
    }

    public String host() {
        return address.host();
    }

    public int port() {
        return address.port();
    }

    public boolean usesTls() {
        return address.usesTls();
    }

    /** The proxy's {@code host:port}, for messages. */
    public Optional<String> proxy() {
        return proxy.map(Address::authority);
    }

    /** A connection keeps the certificate that it began with, so a new certificate needs a new client. */
    public void configure(HttpClientOptions options, Optional<CertifiedKey> certificate) {
        configureTransport(options.setVerifyHost(!insecure), certificate);
    }

    public void configure(WebSocketClientOptions options, Optional<CertifiedKey> certificate) {
        configureTransport(options.setVerifyHost(!insecure), certificate);
    }

    private void configureTransport(ClientOptionsBase options, Optional<CertifiedKey> certificate) {
        options.setTrustAll(insecure)
                .setSsl(usesTls())
                .setTrustOptions(insecure ? null : TrustOptions.wrap(Authorities.trusting(authorities)))
                .setKeyCertOptions(certificate
                        .map(own -> KeyCertOptions.wrap(own.keyManager()))
                        .orElse(null))
                .setEnabledSecureTransportProtocols(Set.of("TLSv1.2", "TLSv1.3"));
        tlsName.ifPresent(name -> options.setSslEngineOptions(new NamedServerTls(name)));
        proxy.map(Proxies::options).ifPresent(through -> options.setProxyOptions(secured(through, options)));
    }

    /** kubectl meets an HTTPS proxy with the cluster's TLS settings. */
    private ProxyOptions secured(ProxyOptions through, ClientOptionsBase options) {
        return through.getType() == ProxyType.HTTPS
                ? through.setSslOptions(new ClientSSLOptions(options.getSslOptions())
                        .setHostnameVerificationAlgorithm(insecure ? "" : "HTTPS"))
                : through;
    }
}
