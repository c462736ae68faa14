import type { Language } from "../core/language.ts";
import type { Role } from "../core/permissions.ts";

export interface OperatorRow {
  id: string;
  username: string;
  name: string;
  role: Role;
  /** JSON. */
  campaign_ids: string | null;
  password_hash: string;
  disabled_at: number | null;
  created_at: number;
}

export interface ApiKeyRow {
  id: string;
  key_hash: string;
  /** The key's first characters, by which a person can tell which key it is. */
  key_start: string;
  name: string;
  /** JSON. */
  scopes: string;
  created_at: number;
  revoked_at: number | null;
}

export interface OperatorLogRow {
  id: string;
  at: number;
  actor_kind: "operator" | "api_key" | "command_line" | "system";
  actor_id: string;
  actor_name: string;
  action: string;
  target: string;
  /** JSON. */
  details: string;
}

/** Accounts, permissions and the operator log. */
export interface AccountTables {
  operators: OperatorRow;
  operator_sessions: { token_hash: string; operator_id: string; expires_at: number };
  api_keys: ApiKeyRow;
  operator_log: OperatorLogRow;
  shoppers: { contact: string; id: string; created_at: number; language: Language | null };
  wechat_accounts: { account: string; user_id: string; created_at: number };
  sign_in_codes: {
    contact: string;
    code_hash: string;
    /** The code is made from this and the installation's secret, so that it can be sent again. */
    seed: string | null;
    /** JSON: the number of wrong tries for each client that asked for the code. */
    askers: string | null;
    /** The wrong tries of everyone else. */
    tries: number;
    language: Language | null;
    expires_at: number;
  };
  throttles: { subject: string; attempts: number; expires_at: number };
  known_devices: { id: string; expires_at: number };
  sign_outs: {
    user_id: string;
    version: number;
    /** JSON. */
    tokens: string;
    ended_up_to: number;
    expires_at: number;
  };
}
