import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Case, installed, launch, run, type Server } from "../server.ts";

const settings = (directory: string, port: number) => `RUN_MODE = prod
WORK_PATH = ${directory}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = ${process.getuid?.() === 0}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${directory}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
[cron.update_checker]
ENABLED = false
`;

export const gitea: Server = {
  name: "gitea",
  title: "Gitea 1.25.5",
  overrides: [],

  async start(directory, port) {
    const channel = ["--override-channels", "--channel", "conda-forge"];
    const home = await installed("gitea", (prefix) =>
      run("micromamba", [
        "create",
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        ...channel,
        "gitea=1.25.5",
      ]),
    );
    await writeFile(join(directory, "app.ini"), settings(directory, port));
    const [executable, flags] = [
      join(home, "bin/gitea"),
      ["--config", join(directory, "app.ini"), "--work-path", directory],
    ];
    const env = { ...process.env, HOME: directory };
    const command = async (words: string) =>
      (await run(executable, [...flags, ...words.split(" ")], { env })).stdout;
    await command("migrate");
    await command(
      "admin user create --admin --username root --random-password --email root@example.com --must-change-password=false",
    );
    const token = (
      await command("admin user generate-access-token --username root --scopes all --raw")
    )
      .trim()
      .split("\n")
      .at(-1);
    const origin = `http://127.0.0.1:${port}`;
    const stop = await launch([executable, ...flags, "web"], env, `${origin}/api/healthz`);
    return {
      endpoint: `${origin}/api/v1`,
      document: `${origin}/swagger.v1.json`,
      headers: { Authorization: `token ${token}` },
      stop,
    };
  },

  async cases({ make, tag, sink }) {
    const [org, owner, repo] = [`parent${tag}`, `parent${tag}`, "parent"];
    await make("POST", "/orgs", { username: org });
    await make("POST", `/orgs/${org}/repos`, { name: repo, auto_init: true });
    await make("POST", `/repos/${owner}/${repo}/issues`, { title: "Parent" });
    const inRepo = "/repos/{owner}/{repo}";
    const described = {
      update: ["description", "Second"],
      drift: ["PATCH", { description: "Drift" }],
    } as const;

    const hook = (parent: Case["config"], path: string): Case => ({
      config: {
        ...parent,
        type: "gitea",
        events: ["issues", "push"],
        branch_filter: "main",
        active: false,
        config: { url: `${sink}/a`, content_type: "json", secret: "hush-hush" },
      },
      path: `${path}/hooks/{id}`,
      update: [
        "config",
        { url: `${sink}/b`, content_type: "json", secret: "hush-hush" },
        "config.url",
        `${sink}/b`,
      ],
      drift: [
        "PATCH",
        { config: { url: `${sink}/c` }, events: ["issues", "push"], branch_filter: "main" },
      ],
      remove: ["branch_filter", ""],
    });
    const label = (parent: Case["config"], path: string): Case => ({
      config: { ...parent, name: "bug", color: "#FF0000", description: "First" },
      path: `${path}/labels/{id}`,
      update: ["color", "#00FF00", "color", "00ff00"],
      drift: ["PATCH", { color: "#0000ff" }],
      remove: ["description", ""],
    });
    const variable = (parent: Case["config"], path: string): Case => ({
      config: { ...parent, variablename: `v${tag}`, value: "first", description: "First" },
      path: `${path}/actions/variables/{variablename}`,
      update: ["value", "second", "data"],
      drift: ["PUT", { value: "drift", description: "First" }],
      remove: ["description", ""],
    });
    const repository = (parent: Case["config"], name: string): Case => ({
      config: {
        ...parent,
        name: name + tag,
        description: "First",
        auto_init: true,
        has_wiki: false,
        private: true,
      },
      path: "/repos/{owner}/{name}",
      ...described,
      remove: ["has_wiki", true],
    });

    return {
      admin_hook: hook({}, "/admin"),
      admin_user: {
        config: {
          username: `u${tag}`,
          login_name: `u${tag}`,
          source_id: 0,
          email: `u${tag}@example.invalid`,
          password: "hush-hush-1",
          full_name: "First",
          location: "Here",
        },
        path: "/admin/users/{username}",
        readPath: "/users/{username}",
        update: ["full_name", "Second"],
        drift: ["PATCH", { login_name: `u${tag}`, source_id: 0, full_name: "Drift" }],
        remove: ["location", ""],
      },
      admin_user_repo: repository({ username: "root" }, "a"),
      org: {
        config: {
          username: `o${tag}`,
          description: "First",
          location: "Here",
          visibility: "limited",
        },
        path: "/orgs/{name}",
        ...described,
        remove: ["visibility", "public"],
      },
      org_action_variable: variable({ org }, "/orgs/{org}"),
      org_hook: hook({ org }, "/orgs/{org}"),
      org_label: label({ org }, "/orgs/{org}"),
      org_repo: repository({ org }, "o"),
      org_team: {
        config: {
          org,
          name: "team",
          description: "First",
          permission: "write",
          units: ["repo.code", "repo.issues"],
          can_create_org_repo: true,
        },
        path: "/teams/{id}",
        ...described,
        remove: ["can_create_org_repo", false],
      },
      repo_action_variable: variable({ owner, repo }, inRepo),
      repo_branch_protection: {
        config: {
          owner,
          repo,
          rule_name: "release",
          required_approvals: 1,
          block_on_outdated_branch: true,
        },
        path: `${inRepo}/branch_protections/{rule_name}`,
        update: ["required_approvals", 2],
        drift: ["PATCH", { required_approvals: 5 }],
        remove: ["block_on_outdated_branch", false],
      },
      repo_hook: hook({ owner, repo }, inRepo),
      repo_issue: {
        config: { owner, repo, title: "First", body: "Text", due_date: "2031-01-02T23:59:59Z" },
        path: `${inRepo}/issues/{number}`,
        update: ["title", "Second"],
        drift: ["PATCH", { title: "Drift" }],
        remove: ["body", ""],
      },
      repo_issue_comment: {
        config: { owner, repo, index: 1, body: "First" },
        path: `${inRepo}/issues/comments/{id}`,
        importId: "{owner}/{repo}/{index}/{id}",
        update: ["body", "Second"],
        drift: ["PATCH", { body: "Drift" }],
      },
      repo_label: label({ owner, repo }, inRepo),
      repo_milestone: {
        config: {
          owner,
          repo,
          title: "One",
          description: "First",
          due_on: "2031-01-02T03:04:05+02:00",
          state: "closed",
        },
        path: `${inRepo}/milestones/{id}`,
        ...described,
        remove: ["state", "open"],
      },
      repo_release: {
        config: {
          owner,
          repo,
          tag_name: `v${tag}`,
          target_commitish: "main",
          name: "First",
          body: "Notes",
          prerelease: true,
        },
        path: `${inRepo}/releases/{id}`,
        update: ["name", "Second"],
        drift: ["PATCH", { name: "Drift" }],
        remove: ["prerelease", false],
      },
      repo_tag_protection: {
        config: {
          owner,
          repo,
          name_pattern: "a*",
          whitelist_usernames: ["root"],
          whitelist_teams: ["Owners"],
        },
        path: `${inRepo}/tag_protections/{id}`,
        update: ["name_pattern", "b*"],
        drift: ["PATCH", { name_pattern: "c*" }],
        remove: ["whitelist_teams", []],
      },
      user_action_variable: variable({}, "/user"),
      user_application_oauth2: {
        config: { name: `first${tag}`, redirect_uris: [`${sink}/back`], confidential_client: true },
        path: "/user/applications/oauth2/{id}",
        update: ["name", `second${tag}`],
        drift: [
          "PATCH",
          { name: `drift${tag}`, redirect_uris: [`${sink}/back`], confidential_client: true },
        ],
        remove: ["confidential_client", false],
      },
      user_hook: hook({}, "/user"),
      user_repo: repository({}, "u"),
    };
  },
};
