import tls from "node:tls";

let trusted = false;

/**
 * Adds the system's certificates, which on Linux include `SSL_CERT_FILE` and `SSL_CERT_DIR`, to
 * those that every client trusts. That is slow, so it waits for a call that can make a request.
 */
export function trustSystemCertificates(): void {
  // Node.js has this function from 22.19.
  if (trusted || !tls.setDefaultCACertificates) return;
  trusted = true;
  tls.setDefaultCACertificates([...tls.getCACertificates(), ...tls.getCACertificates("system")]);
}
