import type { ProviderService } from "@planwright/protocol";
import { trustSystemCertificates } from "./certificates.ts";
import { adaptFetch } from "./fetch.ts";
import { useProxyVariables } from "./proxies.ts";

let prepared = false;

/** Gives this process the network behaviour of a Go provider. A test's process never gets it. */
export function prepareNetwork(): void {
  if (prepared) return;
  prepared = true;
  useProxyVariables();
  adaptFetch();
}

/** Every handler but a function's runs after the provider is configured. */
export function withSystemCertificates(service: ProviderService): ProviderService {
  return {
    ...service,
    configureProvider(request, context) {
      trustSystemCertificates();
      return service.configureProvider(request, context);
    },
    callFunction(request, context) {
      trustSystemCertificates();
      return service.callFunction(request, context);
    },
  };
}
