// Generated from the OpenAPI document by `npm run generate`. Do not edit.

/** Routes that take no token or key. */
export const openRoutes: readonly string[] = [
  "GET /v1/time",
  "GET /v1/campaigns",
  "GET /v1/campaigns/{id}",
  "GET /v1/campaigns/{id}/items",
  "GET /v1/campaigns/{id}/items/{key}",
  "GET /v1/campaigns/{id}/ballot",
  "GET /v1/campaigns/{id}/ballot/entries",
  "GET /v1/campaigns/{id}/opening.ics",
  "GET /v1/campaigns/{id}/seats",
  "GET /v1/campaigns/{id}/seats/availability",
  "GET /v1/bargains/{id}",
  "GET /v1/bargains/{id}/helps",
  "GET /v1/campaigns/{id}/odds",
  "GET /v1/campaigns/{id}/winners",
  "GET /v1/campaigns/{id}/queue",
  "GET /v1/shows/{id}",
  "POST /v1/transfers/preview",
  "GET /v1/proof",
  "GET /v1/shop",
  "POST /v1/sign-in/codes",
  "POST /v1/sign-in/challenges",
  "POST /v1/sign-in/tokens",
  "POST /v1/sign-in/guest",
  "GET /v1/sign-in/wechat",
  "POST /v1/sign-in/wechat",
  "POST /v1/sign-in/wechat-mini",
  "POST /v1/wechat/page-signature",
  "GET /v1/sandbox/payments/{id}",
  "POST /v1/sandbox/payments/{id}",
  "POST /v1/hooks/{provider}",
  "GET /v1/pictures/{id}",
  "GET /v1/console/session",
  "POST /v1/console/session",
  "DELETE /v1/console/session",
  "POST /v1/console/challenges",
  "POST /v1/console/owner",
  "POST /v1/console/password",
  "GET /healthz",
  "GET /readyz"
];

export interface paths {
    "/v1/time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The clock that opens sales and ends holds */
        get: operations["getTime"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Published and paused campaigns, newest first
         * @description Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.
         */
        get: operations["listCampaigns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A campaign with its items
         * @description Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.
         */
        get: operations["getCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A campaign's items, or a board's open tasks, newest first
         * @description Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.
         */
        get: operations["listItems"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/items/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One item, or a task that has appeared
         * @description Needs no token and can be cached, except that a board with `eligibility` is only for eligible tokens. Counts may lag by a second.
         */
        get: operations["getItem"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/ballot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How far a ballot has come, and all that is needed to check its ranks
         * @description Needs no token.
         */
        get: operations["getBallot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/ballot/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The entries that a ballot's digest covers, in its order
         * @description Needs no token, and names nobody. A page may be short and still have a next.
         */
        get: operations["listSealedEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/opening.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An opening as a calendar file, with an alarm ten minutes before it
         * @description Needs no token. It links to the shop if `RUSHGATE_PUBLIC_URL` is set.
         */
        get: operations["getOpeningCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A performance's seats and where they are
         * @description Cacheable for an hour. Give the availability's `layoutId` as `layout`, and it is current and cacheable for good.
         */
        get: operations["getSeats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/seats/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which seats are taken. It may lag by a second */
        get: operations["getAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bargains/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A bargain as it stands, with its latest helps
         * @description Needs no token. With one, it also says what the bargain is to that shopper.
         */
        get: operations["getBargain"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bargains/{id}/helps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who helped, newest first */
        get: operations["listHelps"];
        put?: never;
        /** Cut the price of someone's bargain, once */
        post: operations["helpBargain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A draw's odds, pool and commitment, and after its close its seed
         * @description Needs no token and can be cached.
         */
        get: operations["getOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/winners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A draw's latest 20 winners who have or can claim their prize, with their names masked
         * @description Needs no token and can be cached.
         */
        get: operations["listRecentWinners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How the waiting room is moving
         * @description The same for everybody. Needs no token and can be cached.
         */
        get: operations["getRoom"];
        put?: never;
        /**
         * Join the waiting room, or with `place` look again
         * @description After a pass is used or has ended, this joins again at the back.
         */
        post: operations["joinRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shows/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A show, with its performances and their tiers */
        get: operations["getShow"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/transfers/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a transfer offers. It is a POST to keep the token out of URLs */
        post: operations["previewTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/proof": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An answer by which this installation knows its own public address */
        get: operations["proveAddress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shop's name and notices, and the ways to sign in and to pay */
        get: operations["getShop"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a one-time code */
        post: operations["sendCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A challenge to solve, if sending or redeeming a code answered `challenge_required` */
        post: operations["getSignInChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Exchange a code for a shopper's token */
        post: operations["redeemCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become a new shopper. Only `rushgate demo` has this route */
        post: operations["signInAsGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/wechat": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Send WeChat's browser to be identified
         * @description It comes back to `/sign-in/wechat` with `code` and `state`.
         */
        get: operations["startWechatSignIn"];
        put?: never;
        /** Exchange WeChat's code for a shopper's token */
        post: operations["redeemWechatCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/wechat-mini": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Exchange a mini-program's `wx.login` code for a shopper's token */
        post: operations["redeemMiniProgramCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/wechat/page-signature": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What `wx.config` needs, for a page under RUSHGATE_PUBLIC_URL */
        post: operations["signPageForWechat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sandbox/payments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A play payment. Only `rushgate demo` has this route */
        get: operations["getSandboxPayment"];
        put?: never;
        /** Pay it or decline it. Only `rushgate demo` has this route */
        post: operations["decideSandboxPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/hooks/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where a payment provider sends its notifications */
        post: operations["notifyOfPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Order items, all or nothing
         * @description Holds the stock until `holdUntil`. A repeat with the same key answers the same order.
         */
        post: operations["placeOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shopper's entries, newest first */
        get: operations["listMyEntries"];
        put?: never;
        /**
         * Enter the ballot, or join the waiting list
         * @description Besides the item and its quantity, it takes what an order does.
         */
        post: operations["enter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/items/{key}/bids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bid for a task, or change your bid. Each person's latest counts */
        post: operations["placeBid"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/bargains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your own bargains on an offer, newest first */
        get: operations["listMyBargains"];
        put?: never;
        /** Start a bargain on an item */
        post: operations["startBargain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/draws": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your own draws, newest first */
        get: operations["listMyDraws"];
        put?: never;
        /**
         * Spend a chance, and draw
         * @description A repeat with the same key answers the same result, a loss too.
         */
        post: operations["makeDraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A challenge to solve, after `challenge_required`
         * @description Send the request again with the solution, as base64 JSON, in `Rushgate-Challenge`.
         */
        post: operations["getChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shopper's orders, newest first */
        get: operations["listMyOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the shopper's orders */
        get: operations["getMyOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up a held order, or give back a task */
        post: operations["cancelMyOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order's payments and refunds, oldest first */
        get: operations["listMyPayments"];
        put?: never;
        /**
         * Start to pay for a held order
         * @description Asked again within four minutes, it answers the same open payment, unless that is about to expire or is WeChat Pay's. A new one closes the one that it replaces.
         */
        post: operations["startPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/payments/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the providers now about an order's open payments
         * @description For when the browser comes back, which by itself proves nothing. A provider is asked about a payment once in five seconds, and only if it has calls to spare.
         */
        post: operations["checkMyPayments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give back a confirmed order, if the campaign has `rules.shopperRefunds` */
        post: operations["refundMyOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What an order would cost
         * @description It takes an order's body, and holds nothing. Without an address, shipping is at its usual price.
         */
        post: operations["getQuote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/promo-codes/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a code would do. It uses nothing */
        post: operations["checkPromoCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/entries/{entryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave the ballot or the waiting list
         * @description An offer that has not been paid for is given up.
         */
        delete: operations["withdrawEntry"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/reminder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shopper's reminder */
        get: operations["getMyReminder"];
        put?: never;
        /** Be told before it opens, and register for it */
        post: operations["setReminder"];
        /** Remove a reminder. With the last goes the registration */
        delete: operations["removeReminder"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The transfers that the shopper has offered from an order, newest first */
        get: operations["listMyTransfers"];
        put?: never;
        /**
         * Make a link that gives some of one's tickets to whoever accepts it
         * @description For whoever owns the tickets now, which need not be who paid for them.
         */
        post: operations["offerTickets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/transfers/{transferId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a link back, unless it has been accepted */
        delete: operations["withdrawTransfer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/transfers/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the tickets of a transfer. Their old codes stop working */
        post: operations["acceptTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tickets/received": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The valid tickets that the shopper was given, latest first
         * @description It covers their last 500 transfers.
         */
        get: operations["listReceivedTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Your tickets in an order, as a PDF
         * @description For whoever placed the order, or was given tickets from it. 20 in 5 minutes for each person.
         */
        get: operations["getTicketsPdf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/bids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your own bids on a board and how they stand, newest first */
        get: operations["listMyBids"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take on a task that is held for you */
        post: operations["acceptTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand in the work */
        post: operations["submitTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/task": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order's task, with its private details while you hold it */
        get: operations["getMyTask"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/earnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What your approved tasks come to, on each board */
        get: operations["getMyEarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a picture to submit: the body is the file's bytes */
        post: operations["uploadWorkPicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bargains/{id}/buy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Order at your bargain's present price, where the offer allows it
         * @description A bargain that already has an order to pay answers that. If the hold lapses, the bargain goes on.
         */
        post: operations["buyEarly"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaigns/{id}/chances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Your chances in a draw */
        get: operations["getMyChances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give or correct the address for a prize that is goods */
        post: operations["claimPrize"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/orders/{no}/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The code that you won */
        get: operations["getPrizeCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this token, if it came from built-in sign-in */
        post: operations["endToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whose token this is */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/pictures/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An uploaded picture, which never changes
         * @description The shop's pictures need no token. A worker's picture needs that worker's token, or an API key or console session with `orders:read`; anyone else gets 404.
         */
        get: operations["getPicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/console/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is signed in */
        get: operations["getSession"];
        put?: never;
        /** Sign in as an operator */
        post: operations["signIn"];
        /** Sign out */
        delete: operations["signOut"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/console/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A challenge to solve, if signing in answered `challenge_required` */
        post: operations["getConsoleChallenge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/console/owner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create the first operator, and sign in */
        post: operations["createOwner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/console/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change your own password, which ends your other sessions */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All campaigns, newest first */
        get: operations["listAllCampaigns"];
        put?: never;
        /** Create a campaign, as a draft */
        post: operations["createCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign with exact stock counts */
        get: operations["getCampaignInFull"];
        put?: never;
        post?: never;
        /** Delete a draft, with its items, seats and codes */
        delete: operations["deleteCampaign"];
        options?: never;
        head?: never;
        /**
         * Change a campaign
         * @description Fields that are left out stay as they are. So do existing orders.
         */
        patch: operations["editCampaign"];
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a draft with the same terms and items
         * @description Each item starts with its whole stock, less blocked seats. A board starts empty. The body changes fields of the copy.
         */
        post: operations["copyCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move a draft, or a campaign that has ended, to the archive */
        post: operations["archiveCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/unarchive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a campaign out of the archive */
        post: operations["unarchiveCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a draft on sale, or resume a paused campaign */
        post: operations["publishCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop new orders for now */
        post: operations["pauseCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop new orders for good */
        post: operations["closeCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/warnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What publishing the campaign as it is now would warn of */
        get: operations["getCampaignWarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Items with exact counts, newest first */
        get: operations["listItemsInFull"];
        put?: never;
        /**
         * Add items or post tasks, all or none
         * @description On a board, a key that is already there adds nothing, and the answer has just these tasks.
         */
        post: operations["addItems"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One item with exact counts */
        get: operations["getItemInFull"];
        put?: never;
        post?: never;
        /** Remove an item from a draft */
        delete: operations["removeItem"];
        options?: never;
        head?: never;
        /** Change an item or its stock, also while on sale */
        patch: operations["editItem"];
        trace?: never;
    };
    "/v1/admin/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Orders in all campaigns, newest first */
        get: operations["searchOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order */
        get: operations["getOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record that you took the money
         * @description A reference's first outcome is final, a refusal too: on 409 or 410, return the money. An order that expired, or that its shopper cancelled, is revived if its stock is free and within the limits.
         */
        post: operations["confirmOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a held order, for good */
        post: operations["cancelOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/fulfil": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a confirmed order as sent or handed over */
        post: operations["fulfilOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/adjust": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change what a held order costs
         * @description Open payments are closed, and one that is paid at the old amount is refunded. A repeated reference changes nothing.
         */
        post: operations["adjustOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/readdress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Correct the address of an order that has not been sent */
        post: operations["readdressOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Refund a confirmed or fulfilled order, whole or in part
         * @description The stock moves at once. Money that Rushgate took follows; money that you took is yours to return.
         */
        post: operations["refundOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's orders, oldest first */
        get: operations["listCampaignOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every movement of a campaign's stock, oldest first */
        get: operations["listLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/activity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The last two minutes of orders and refusals on all nodes, and the queue's depth
         * @description For display: it is kept in memory, so a node that has just started knows less.
         */
        get: operations["getActivity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Recount the orders and their money, and replay the ledger against the counters
         * @description A pass ends the campaign's alert. A new problem brings its scheduled audit forward.
         */
        get: operations["auditCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/repair": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rebuild the counters from the orders and the ledger
         * @description Each item that changes gets a ledger entry. A paused campaign stays paused.
         */
        post: operations["repairCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/alerts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The campaigns that failed their audit, are still paused by it, or wait for a beacon: the oldest 1,000 */
        get: operations["listAlerts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's messages to holders, newest first, with their progress */
        get: operations["listMessages"];
        put?: never;
        /** Write to everyone who holds an order, once each */
        post: operations["sendMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whom a message would reach, and its words on each channel that is set up */
        post: operations["previewMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a message to one address only: at most twenty in an hour */
        post: operations["testMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages/audience": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many holders the notice of a change would reach */
        get: operations["getAudience"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages/{messageId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A message to holders, with its progress */
        get: operations["getMessage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/messages/{messageId}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a message to nobody else */
        post: operations["stopMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/orders.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's orders, as a spreadsheet */
        get: operations["exportCampaignOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/ledger.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's ledger, as a spreadsheet */
        get: operations["exportLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import items, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importItems"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/items/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of items to fill in */
        get: operations["getItemsTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/tracking": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import tracking, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importTracking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/tracking/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of tracking to fill in */
        get: operations["getTrackingTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/promo-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import promo-codes, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importPromoCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/promo-codes/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of promo-codes to fill in */
        get: operations["getPromoCodesTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import seats, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importSeats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/seats/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of seats to fill in */
        get: operations["getSeatsTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import codes, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/codes/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of codes to fill in */
        get: operations["getCodesTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/chances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import chances, all or nothing: the body is a CSV or xlsx file's bytes
         * @description With `Accept: application/x-ndjson`, it answers lines of `{progress}`, and then `{result}` or `{problem}`.
         */
        post: operations["importChances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/import/chances/template": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A sheet of chances to fill in */
        get: operations["getChancesTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/promo-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The codes that were typed, newest first, or one of any lot */
        get: operations["listPromoCodes"];
        put?: never;
        /**
         * Add codes, all or none
         * @description A code with no `maxUses` can be used any number of times.
         */
        post: operations["addPromoCodes"];
        delete?: never;
        options?: never;
        head?: never;
        /** Change how often or when a code can be used. An `endsAt` in the past stops it */
        patch: operations["editPromoCode"];
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/promo-codes/lots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lots of codes that were generated or imported, newest first */
        get: operations["listCodeLots"];
        put?: never;
        /**
         * Generate a lot of random codes, each for one use by default
         * @description Read them from `promo-codes.csv`.
         */
        post: operations["generatePromoCodes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/promo-codes/lots/{lot}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Stop all the codes of a lot, or let them be used again */
        patch: operations["editCodeLot"];
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/promo-codes.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's codes and their uses, as a spreadsheet */
        get: operations["exportPromoCodes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/demand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who waits for each item, and how many have set a reminder */
        get: operations["getDemand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's entries, newest first */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/entries/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The 100 largest groups of waiting entries that share a device, address, delivery address or document */
        get: operations["listEntryGroups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/entries/exclude": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End waiting entries. Those of a ballot, only before its draw */
        post: operations["excludeEntries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/entries.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A campaign's entries, as a spreadsheet */
        get: operations["exportEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/shows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Shows, newest first */
        get: operations["listShows"];
        put?: never;
        /** Create a show. Performances join it by their `showId` */
        post: operations["createShow"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/shows/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A show with its performances, drafts too */
        get: operations["getShowInFull"];
        put?: never;
        post?: never;
        /** Remove a show that has no performances */
        delete: operations["removeShow"];
        options?: never;
        head?: never;
        /** Change a show */
        patch: operations["editShow"];
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A performance's seats, a draft's too */
        get: operations["getSeatsInFull"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Move or turn sections, move the stage, and give seats a kind */
        patch: operations["arrangeSeats"];
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/seats/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which seats are taken, and which of those are blocked */
        get: operations["getAvailabilityInFull"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/sections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Generate rows of seats, in a new section or behind those of one that exists */
        post: operations["addSection"];
        /** Remove a section whose seats are all free */
        delete: operations["removeSection"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/seats/block": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take free seats off sale, all or none */
        post: operations["blockSeats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/seats/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put blocked seats back on sale */
        post: operations["releaseSeats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/complimentary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue free tickets, outside the hours and the limits per person
         * @description With `userId`, they show among that person's orders.
         */
        post: operations["issueComplimentary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order's tickets with their owners, the transferred and the refunded too */
        get: operations["listOrderTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/tickets/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send each owner their tickets again
         * @description It is refused if none of them can be reached.
         */
        post: operations["resendTickets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/tickets/reissue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Void a ticket's code, and send its owner a new one */
        post: operations["reissueTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/tickets/rename": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Correct the name on a ticket, and its document if it has one
         * @description The code stays. Its owner is sent the corrected ticket.
         */
        post: operations["renameTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/performances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Performances that have been published, newest first */
        get: operations["listPerformances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/check-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Admit a ticket once, or scan it out
         * @description Otherwise it answers `wrong_state`, with a `verdict`, the `ticket` and its `performance`.
         */
        post: operations["checkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/check-ins/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back an admission, so that the ticket admits again
         * @description It is logged. With `usedAt`, only the admission made at that time is undone. It is refused as a check-in is, and with the verdict `unused`.
         */
        post: operations["undoCheckIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/ticket-search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find tickets. It is a POST to keep names and documents out of URLs
         * @description Each search is logged. Admit a ticket that it finds by its `id`.
         */
        post: operations["searchTickets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/door-list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every ticket of a performance, by the hash of its code */
        get: operations["getDoorList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/door-list/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The entries of the door's list that have changed, as they are now
         * @description After a restore or a failover it may answer `wrong_state`: load the list again.
         */
        get: operations["getDoorListChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/scans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report passages that a gate allowed from its own list
         * @description Each `id` is recorded once, however often it is sent. If the gate first tried a check-in, it is that call's `Idempotency-Key`.
         */
        post: operations["reportScans"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/scan-conflicts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Offline scans that let in a ticket which was used or void, newest first */
        get: operations["listScanConflicts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One person's tickets in an order, as a PDF */
        get: operations["printTickets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/box-office": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's open shift, and the contacts that a sale can take */
        get: operations["getTill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/box-office/performances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The performances that the box office can sell now, newest first */
        get: operations["listPerformancesOnSale"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/box-office/shifts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every cashier's shifts with their totals, newest first */
        get: operations["listShifts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/box-office/shifts/{shiftId}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the caller's shift, or anyone's with `orders:write`
         * @description A repeat changes nothing. The cashier's next sale begins a new shift.
         */
        post: operations["endShift"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's holds in a performance, and their sales of this shift, newest first */
        get: operations["listOwnSales"];
        put?: never;
        /**
         * Hold tickets for a buyer at the counter
         * @description The order's `amount` is what to ask for. A later change of price leaves it.
         */
        post: operations["holdSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office/sales/{no}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the caller's sales, until its shift ends */
        get: operations["getOwnSale"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office/sales/{no}/tickets.pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tickets and receipt of one of the caller's sales, until its shift ends */
        get: operations["printSale"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office/sales/{no}/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record that the caller took the money for their hold
         * @description A repeat changes nothing. A hold that has run out is confirmed if its places are still free.
         */
        post: operations["paySale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office/sales/{no}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let the caller's hold go. A repeat changes nothing */
        post: operations["cancelSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/box-office.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A performance's sales at the box office, as a spreadsheet */
        get: operations["exportBoxOffice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/attendees.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A performance's tickets, with documents masked, as a spreadsheet */
        get: operations["exportAttendees"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/attendees-with-documents.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A performance's tickets, with whole document numbers, as a spreadsheet */
        get: operations["exportAttendeeDocuments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/review-queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Submitted work, in the order in which it was taken on */
        get: operations["listReviewQueue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/stale-work": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Work that has no deadline and is long unsubmitted, in the order in which it was taken on */
        get: operations["listStaleWork"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/stale-work": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The boards that have stale work, and how much: the newest 1,000 */
        get: operations["listStaleBoards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items/{key}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone who has held a task, earliest first */
        get: operations["listTaskHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items/{key}/bids": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many have bid for a task, and once bidding is over, the best 1,000 bids */
        get: operations["listTaskBids"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items/{key}/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hold a free place for a worker, who must still accept it */
        post: operations["assignTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a task's holder more time to accept or to submit */
        post: operations["extendOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/items/{key}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a task off the board, and from holders who have not submitted */
        post: operations["withdrawTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve a task's submitted work */
        post: operations["approveOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a task's submitted work back to its holder */
        post: operations["rejectOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/orders/{no}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a task from its holder, and return it to the pool */
        post: operations["releaseOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/earnings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A board's approved tasks, as a spreadsheet */
        get: operations["exportEarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/bargains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An offer's bargains, newest first */
        get: operations["listBargains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/bargain-totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many bargains were started, helped, won and bought early */
        get: operations["getBargainTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/bargains.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An offer's bargains, as a spreadsheet */
        get: operations["exportBargains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A draw's odds and exact pool. The seed is no less secret here */
        get: operations["getOddsInFull"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/draws": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every draw, newest first */
        get: operations["listDraws"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/chances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Grants and revocations, newest first */
        get: operations["listGrants"];
        put?: never;
        /** Grant chances to someone, or revoke granted ones */
        post: operations["grantChances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/gifts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give someone a prize from the stock, outside the draw
         * @description The rules page shows how many were given this way.
         */
        post: operations["givePrize"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/draws.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every draw, as a spreadsheet */
        get: operations["exportDraws"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/checklist": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Test the public address, the mail server, the payment keys and the set-up
         * @description It sends no message and moves no money. It can take twenty seconds.
         */
        get: operations["runChecklist"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/checklist/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test by mail or SMS: at most ten of each in an hour */
        post: operations["sendTestMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/warnings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What in the set-up is turning shoppers away now */
        get: operations["listWarnings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/rehearsals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a hidden, throwaway copy that is open at once
         * @description It is in no list, sends no webhook or notice, and takes no payment. One that is not thrown away is removed after 6 hours.
         */
        post: operations["startRehearsal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/rehearsals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Throw a rehearsal's copy away, with all that happened in it
         * @description It stops at once. One call deletes rows for about two seconds.
         */
        delete: operations["endRehearsal"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/people/look-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whom each user id, phone number or email address names, in the same order
         * @description It changes nothing.
         */
        post: operations["lookUpPeople"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/person": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What one person has done: the latest 100 of each, newest first */
        get: operations["getPerson"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The blocks in force, newest first */
        get: operations["listBlocks"];
        put?: never;
        /**
         * Block users, devices or address ranges in every campaign
         * @description It replaces an earlier block of the same value, and is in force on every node within two seconds.
         */
        post: operations["addBlocks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/blocks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Lift a block */
        delete: operations["liftBlock"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/noisiest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who has sent the most in the last two minutes, over all campaigns and nodes */
        get: operations["getNoisiest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/refusals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One person's latest refusals, newest first
         * @description Kept in memory: 20 each for 10,000 people, and only a sample in a rush.
         */
        get: operations["listRefusals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Payments, newest first */
        get: operations["searchPayments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Refunds, newest first */
        get: operations["searchRefunds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/refunds/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send all failed refunds again, or one campaign's */
        post: operations["retryFailedRefunds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/refunds/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a failed refund again */
        post: operations["retryRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/refunds/{id}/settle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record that you returned a failed refund's money another way */
        post: operations["settleRefundByHand"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/unknown-payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Money that a provider took under an id that Rushgate does not know, newest first */
        get: operations["listUnknownPayments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/unknown-payments/{id}/settle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Record that you have refunded or honoured an unknown payment
         * @description It moves no money.
         */
        post: operations["settleUnknownPayment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/takings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What has been taken and refunded in a campaign, and how far a cancellation has come */
        get: operations["getTakings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What each item and the whole campaign have sold, less refunds */
        get: operations["getSales"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/campaigns/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a campaign, cancel its holds and refund its orders
         * @description The orders are undone in the background. Follow that in the takings.
         */
        post: operations["cancelCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Webhooks, oldest first */
        get: operations["listWebhooks"];
        put?: never;
        /** Add a webhook */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a webhook */
        delete: operations["removeWebhook"];
        options?: never;
        head?: never;
        /** Change, disable or enable a webhook */
        patch: operations["editWebhook"];
        trace?: never;
    };
    "/v1/admin/webhooks/{id}/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a new secret. For a day, deliveries are signed with the old one too */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A webhook's deliveries of the last 30 days, newest first */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send an event of the type `test` */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks/{id}/deliveries/{deliveryId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery again */
        post: operations["replayDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/webhooks/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send now all that have failed or are waiting for a retry */
        post: operations["replayUndelivered"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/shop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change the shop's name, logo, colour, seller and notices */
        patch: operations["editShop"];
        trace?: never;
    };
    "/v1/admin/pictures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload a picture: the body is the file's bytes */
        post: operations["uploadPicture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/operators": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Operators, oldest first */
        get: operations["listOperators"];
        put?: never;
        /** Add an operator */
        post: operations["createOperator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/operators/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change or disable an operator
         * @description A new password, or being disabled, signs them out. The last owner must stay one.
         */
        patch: operations["editOperator"];
        trace?: never;
    };
    "/v1/admin/api-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** API keys, newest first */
        get: operations["listApiKeys"];
        put?: never;
        /** Make an API key */
        post: operations["createApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/api-keys/{id}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a key from working, for good */
        post: operations["revokeApiKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What operators and API keys have done, newest first */
        get: operations["listLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The process is running */
        get: operations["checkHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order could be committed */
        get: operations["checkReady"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    "order.held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.held";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.confirmed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.confirmed";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.submitted": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.submitted";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.fulfilled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.fulfilled";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.cancelled": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.cancelled";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.expired": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.expired";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.refunded": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.refunded";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "order.changed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "order.changed";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "refund.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "refund.created";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "refund.succeeded": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "refund.succeeded";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "refund.failed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "refund.failed";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "refund.updated": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "refund.updated";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Refund"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "payment.unknown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "payment.unknown";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["UnknownPayment"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "item.sold_out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "item.sold_out";
                        /** Format: date-time */
                        timestamp: string;
                        data: {
                            campaignId: string;
                            item: components["schemas"]["Item"];
                        };
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "campaign.changed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "campaign.changed";
                        /** Format: date-time */
                        timestamp: string;
                        data: {
                            campaignId: string;
                            /** @description Such as `title` and `rules.venue`. */
                            changed: string[];
                            before: components["schemas"]["CampaignTerms"];
                            after: components["schemas"]["CampaignTerms"];
                        };
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "campaign.sold_out": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "campaign.sold_out";
                        /** Format: date-time */
                        timestamp: string;
                        data: {
                            campaignId: string;
                        };
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "audit.failed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "audit.failed";
                        /** Format: date-time */
                        timestamp: string;
                        data: {
                            campaignId: string;
                            /** @enum {string} */
                            type: "mismatch" | "unfinished";
                            problems: string[];
                        };
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "entry.created": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "entry.created";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Entry"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "entry.offered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "entry.offered";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Entry"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "entry.withdrawn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "entry.withdrawn";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Entry"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "entry.ended": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "entry.ended";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Entry"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "ballot.drawn": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "ballot.drawn";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Ballot"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "ticket.transferred": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "ticket.transferred";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["TicketsTransferred"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "task.stale": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "task.stale";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "bargain.won": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "bargain.won";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "prize.won": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "prize.won";
                        /** Format: date-time */
                        timestamp: string;
                        data: components["schemas"]["Order"];
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    test: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: {
            parameters: {
                query?: never;
                header: {
                    "webhook-id": string;
                    "webhook-timestamp": string;
                    "webhook-signature": string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        type: "test";
                        /** Format: date-time */
                        timestamp: string;
                        data: Record<string, never>;
                    };
                };
            };
            responses: {
                /** @description Received. Any other answer is a failed attempt. */
                "2XX": {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** Address */
        Address: {
            recipient: string;
            phone: string;
            country?: string;
            /** @description The province or state. */
            region?: string;
            city?: string;
            district?: string;
            street: string;
            postalCode?: string;
        };
        /** AdminBargain */
        AdminBargain: {
            id: string;
            campaignId: string;
            item: string;
            /** @description Masked. Null if their token has no name. */
            name: string | null;
            /** @enum {string} */
            status: "open" | "won" | "bought" | "expired";
            /** @description In the currency's minor units, such as cents. */
            startPrice: number;
            /** @description In the currency's minor units, such as cents. */
            price: number;
            /** @description In the currency's minor units, such as cents. */
            floorPrice: number;
            cuts: number;
            cutsMade: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description Once won or bought, or from the start if stock is reserved. */
            orderNo: string | null;
            userId: string;
        };
        /** AdminCampaign */
        AdminCampaign: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
            /** @description Of a board, only some: page through `/items` for all. */
            items: components["schemas"]["Item"][];
            challenge: components["schemas"]["Challenge"] | null;
            rateRules: components["schemas"]["RateRule"][];
            caps: components["schemas"]["Caps"] | null;
            /** Format: date-time */
            archivedAt: string | null;
            /** @description Why it is paused, until it is resumed. */
            pause: {
                /** @enum {string} */
                cause: "operator" | "mismatch";
                /** Format: date-time */
                at: string;
                by: string;
                problems: string[];
            } | null;
            rateLimits: {
                userPerSecond: number;
                ipPerSecond: number;
            };
        };
        /** AdminCampaignSummary */
        AdminCampaignSummary: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
            /** @description The lowest price of its items. */
            priceFrom: number;
            stock: components["schemas"]["Stock"];
            /** Format: date-time */
            archivedAt: string | null;
        };
        /** Alert */
        Alert: {
            /** @enum {string} */
            type: "mismatch" | "unfinished" | "paused" | "beacon";
            campaignId: string;
            title: string;
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            /** Format: date-time */
            since: string;
            problems: string[];
        };
        /** ApiKey */
        ApiKey: {
            id: string;
            name: string;
            /** @description The key's first characters. */
            keyStart: string;
            scopes: ("tickets:admit" | "tickets:codes" | "tickets:sell" | "tasks:private" | "campaigns:read" | "campaigns:write" | "orders:read" | "orders:write" | "shop:write" | "webhooks:manage" | "log:read" | "access:manage")[];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            revokedAt: string | null;
        };
        /** Audience */
        Audience: {
            /** @description Holders who would be mailed. */
            email: number;
            /** @description Holders who would get an SMS. */
            phone: number;
            /** @description Holders with no address on a channel that is set up. */
            unreachable: number;
        };
        /** Ballot */
        Ballot: {
            campaignId: string;
            /** @enum {string} */
            state: "open" | "closed" | "awaiting_beacon" | "drawn";
            /** Format: date-time */
            entriesCloseAt: string;
            /** Format: date-time */
            drawAt: string;
            /** @description To the seed and the beacon's round, from publishing. */
            commitment: string;
            /** @description Of the entries, once they are sealed. */
            digest: string | null;
            /** @description How many the digest covers. */
            entries: number | null;
            /** Format: date-time */
            sealedAt: string | null;
            beacon: components["schemas"]["Beacon"] | null;
            /** @description From the draw on. */
            seed: string | null;
            /** Format: date-time */
            drawnAt: string | null;
        };
        /** BallotTerms */
        BallotTerms: {
            /** Format: date-time */
            entriesCloseAt: string;
            /** @description The time to pay for an offer. */
            offerSeconds: number;
            /** @description From the close to the draw, for excluding entries. 0 by default. */
            reviewSeconds: number;
            /** @description Mix in a drand round that falls after the close. */
            beacon: boolean;
            /** Format: date-time */
            drawnAt: string | null;
        };
        /** Bargain */
        Bargain: {
            id: string;
            campaignId: string;
            item: string;
            /** @description Masked. Null if their token has no name. */
            name: string | null;
            /** @enum {string} */
            status: "open" | "won" | "bought" | "expired";
            /** @description In the currency's minor units, such as cents. */
            startPrice: number;
            /** @description In the currency's minor units, such as cents. */
            price: number;
            /** @description In the currency's minor units, such as cents. */
            floorPrice: number;
            cuts: number;
            cutsMade: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description Once won or bought, or from the start if stock is reserved. */
            orderNo: string | null;
        };
        /** BargainRules */
        BargainRules: {
            /** @description Orders must give an address. */
            requiresAddress?: boolean;
            /** @description After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign. */
            unpaidHolds?: number | null;
            /** @description Shoppers may refund their own confirmed orders. */
            shopperRefunds?: boolean;
            /** @description The last time for that. Null: none. */
            shopperRefundsUntil?: string | null;
            /** @description The first helps take this share of the discount. Null, the default: even. */
            curve?: {
                firstHelps: number;
                sharePercent: number;
            } | null;
            /** @description Per person. 5 by default. Null: no limit. */
            helpsPerDay?: number | null;
            /** @description 5 by default. Null: no limit. */
            bargainsPerUser?: number | null;
            /** @description How long a bargain stays open. A day by default. */
            lifetimeSeconds?: number;
            /** @description The hold at the floor price. A day by default. */
            paymentSeconds?: number;
            /** @description The owner may buy at the present price. */
            buyEarly?: boolean;
            /** @description Starting a bargain holds a unit for it. */
            reserveStock?: boolean;
        };
        /** Beacon */
        Beacon: {
            chain: string;
            round: number;
            /** Format: date-time */
            at: string;
            /** @description Once it has been fetched and verified. */
            signature: string | null;
            /** @description It cannot be reached, and the draw waits for it. */
            overdue: boolean;
        };
        /** Bid */
        Bid: {
            id: string;
            campaignId: string;
            item: string;
            userId: string;
            /** @description In the currency's minor units, such as cents. */
            amount: number;
            name: string | null;
            channel: string | null;
            device: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /** Block */
        Block: {
            id: string;
            /** @enum {string} */
            subject: "user" | "device" | "address";
            value: string;
            /** @enum {string} */
            mode: "open" | "silent";
            reason: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string | null;
        };
        /**
         * Board
         * @description For a board.
         */
        Board: {
            stock: components["schemas"]["Stock"];
            openTasks: number;
            /** @description When it changes, read the hall again. */
            hallVersion: number;
        };
        /** Campaign */
        Campaign: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
            /** @description Of a board, only some: page through `/items` for all. */
            items: components["schemas"]["Item"][];
        };
        /** CampaignEdit */
        CampaignEdit: {
            /** @example Phone drop */
            title?: string;
            /** @example CNY */
            currency?: string;
            /** @example Asia/Shanghai */
            timeZone?: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["Rules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            fees?: components["schemas"]["Fee"][];
            shipping?: components["schemas"]["Shipping"] | null;
            products?: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode?: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            waitlist?: components["schemas"]["Waitlist"] | null;
            tax?: components["schemas"]["NewTax"] | null;
            /** @description In order of time. What a round leaves is carried into the next. */
            rounds?: components["schemas"]["NewRound"][];
            /** @description From then on, everybody can order. */
            requiresCodeUntil?: string | null;
            ballot?: components["schemas"]["NewBallot"] | null;
            registration?: components["schemas"]["NewRegistration"] | null;
        };
        /** CampaignMessage */
        CampaignMessage: {
            id: string;
            /** @enum {string} */
            type: "announcement" | "changed";
            /** @enum {string} */
            status: "sending" | "done" | "stopped" | "replaced";
            subject: string;
            text: string;
            /** @description What readers of each language get. An operator's words are the same in both. */
            translations: {
                en: {
                    subject: string;
                    text: string;
                };
                "zh-CN": {
                    subject: string;
                    text: string;
                };
            };
            /** @description Holders whose message the provider has taken. */
            sent: number;
            /** @description Holders whose message was refused at every attempt. */
            failed: number;
            /** @description Holders with no address on a channel that is set up. */
            unreachable: number;
            /** @description Holders whose message is queued, or is to be tried again. */
            waiting: number;
            /** @description Orders that have yet to be read. Null until they are counted. */
            ordersLeft: number | null;
            /** @description Why a message last failed or had to wait. */
            lastError: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /** CampaignSummary */
        CampaignSummary: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
            /** @description The lowest price of its items. */
            priceFrom: number;
            stock: components["schemas"]["Stock"];
        };
        /** CampaignTerms */
        CampaignTerms: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
        };
        /** CampaignWithWarnings */
        CampaignWithWarnings: {
            id: string;
            /** @enum {string} */
            kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            /** @enum {string} */
            status: "draft" | "published" | "paused" | "closed";
            title: string;
            description: string;
            pictures: string[];
            showId: string | null;
            /**
             * Format: date-time
             * @description When a published performance's time or venue last changed.
             */
            movedAt?: string;
            /** @description Names the present seats of a performance that has any. */
            layoutId: string | null;
            board?: components["schemas"]["Board"];
            currency: string;
            timeZone: string;
            /** Format: date-time */
            opensAt: string | null;
            /** Format: date-time */
            closesAt: string | null;
            holdSeconds: number;
            perUserLimit: number | null;
            rules: components["schemas"]["Rules"];
            waitingRoom: components["schemas"]["WaitingRoom"] | null;
            eligibility: components["schemas"]["Eligibility"] | null;
            fees: components["schemas"]["Fee"][];
            shipping: components["schemas"]["Shipping"] | null;
            products: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted: boolean;
            waitlist: components["schemas"]["Waitlist"] | null;
            tax: components["schemas"]["Tax"] | null;
            rounds: components["schemas"]["Round"][];
            /** Format: date-time */
            requiresCodeUntil: string | null;
            ballot: components["schemas"]["BallotTerms"] | null;
            registration: components["schemas"]["Registration"] | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            cancelledAt: string | null;
            /** @description Of a board, only some: page through `/items` for all. */
            items: components["schemas"]["Item"][];
            challenge: components["schemas"]["Challenge"] | null;
            rateRules: components["schemas"]["RateRule"][];
            caps: components["schemas"]["Caps"] | null;
            /** Format: date-time */
            archivedAt: string | null;
            /** @description Why it is paused, until it is resumed. */
            pause: {
                /** @enum {string} */
                cause: "operator" | "mismatch";
                /** Format: date-time */
                at: string;
                by: string;
                problems: string[];
            } | null;
            rateLimits: {
                userPerSecond: number;
                ipPerSecond: number;
            };
            /** @description What does not stop the campaign, but may trouble its shoppers. Codes may be added. */
            warnings: {
                /** @enum {string} */
                code: "currency_not_taken" | "amount_too_small" | "amount_too_large" | "amount_too_precise" | "no_way_to_pay" | "no_items" | "no_stock" | "never_released" | "over_released" | "never_unlocked" | "nobody_registered" | "no_seats" | "unlimited_drops" | "unlimited_bids" | "unlimited_helps" | "unlimited_bargains" | "no_codes" | "unlimited_chances";
                detail: string;
                item?: string;
                provider?: string;
                /** @description In the currency's minor units, such as cents. */
                amount?: number;
            }[];
        };
        /** Caps */
        Caps: {
            perDevice?: number;
            perAddress?: number;
        };
        /** Challenge */
        Challenge: {
            /** @enum {string} */
            when: "always" | "on_signals";
            /** @description All by default. */
            actions?: ("order" | "bid" | "start" | "help" | "draw" | "join")[];
        };
        /** Chances */
        Chances: {
            campaignId: string;
            userId: string;
            /** @description Null if the draw sets no limit. */
            chancesLeft: number | null;
            /** @description How many of those were granted, and can be revoked. */
            granted: number;
            draws: number;
            wins: number;
        };
        /** Charge */
        Charge: {
            /** @enum {string} */
            type: "discount" | "fee" | "shipping" | "tax" | "adjustment";
            name: string;
            /** @description Negative for a discount. */
            amount: number;
            /** @description It is part of the other amounts, and not added. */
            included?: boolean;
            /** @description A tax's: each rate that added to it, lowest first. */
            ratesPpm?: number[];
            /** @description An adjustment's. */
            reference?: string;
        };
        /** Check */
        Check: {
            /** @enum {string} */
            check: "address" | "proxy" | "demo" | "signIn" | "database" | "redis" | "workers" | "mail" | "sms" | "wechat" | "alipay" | "stripe";
            /** @enum {string} */
            status: "passed" | "failed" | "not_set_up" | "untested";
            /** @enum {string} */
            finding: "ok" | "sent" | "unset" | "needs_message" | "not_forwarded" | "unreachable" | "redirected" | "other_site" | "not_https" | "proxy_not_trusted" | "demo_on" | "cannot_write" | "evicting" | "no_worker" | "refused" | "unverified" | "test_keys" | "not_sent";
            /** @description The settings to look at. */
            variables: string[];
            /** @description What was seen: an address, or an error's code. */
            detail: string | null;
        };
        /** CheckedCode */
        CheckedCode: {
            /** @description In capitals, with no spaces. */
            code: string;
            /** @description In the currency's minor units, such as cents. */
            amountOff: number | null;
            ppmOff: number | null;
            unlocks: boolean;
            items: string[] | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** @description The hidden items that it shows. */
            unlockedItems: components["schemas"]["Item"][];
            /** @description The products of those items. */
            unlockedProducts: components["schemas"]["Product"][];
            /** @description For each of the campaign's rounds, what it releases of those items. */
            unlockedReleases: {
                [key: string]: number;
            }[];
        };
        /** CodeLot */
        CodeLot: {
            id: number;
            name: string;
            count: number;
            ended: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /** Delivery */
        Delivery: {
            /** @description With `msg_` in front, it is the `webhook-id`. */
            id: string;
            type: string;
            /** @description The order's number, or the campaign's id. */
            subject: string;
            /** @enum {string} */
            status: "pending" | "done" | "failed";
            /** @description As it is sent, less any field that you lack the permission for. */
            body: string;
            attempts: {
                /** Format: date-time */
                at: string;
                outcome: string;
            }[];
            /** Format: date-time */
            nextAttemptAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /** Demand */
        Demand: {
            items: {
                item: string;
                /** @description Those that wait. */
                entries: number;
                units: number;
                /** @description The stock to add, to serve them all. */
                short: number;
                /** @description What that stock would earn at the item's price. */
                worth: number;
            }[];
            reminders: {
                people: number;
                /** @description One for each opening. */
                byRound: number[];
            };
        };
        /** DoorEntries */
        DoorEntries: {
            /** @description The first 16 characters of the SHA-256, in base64url, of the campaign's id, a space and the code. */
            hash: string[];
            /** @description To send with a scan. */
            ref: number[];
            /** @description One letter for each: `v` valid and unused, `i` inside, `o` scanned out, `r` refunded, `x` replaced by another code. */
            state: string;
            /** @description Its last scan in seconds since 1970, or 0. */
            scannedAt: number[];
            /** @description Empty for a standing place, as its number is. */
            row: string[];
            number: string[];
            /** @description An index into `labels`. */
            label: number[];
            labels: {
                item: string;
                /** @description The item's name. */
                tier: string;
                priceTypeName?: string;
                section: string | null;
                /** @enum {string} */
                seatKind?: "wheelchair" | "companion" | "restricted_view";
            }[];
        };
        /** DoorTicket */
        DoorTicket: {
            /** @description Names it in a refund or a check-in. It is no secret. */
            id: string;
            /** @description Admits whoever shows it. For its owner, and `tickets:codes`. */
            code?: string;
            item: string;
            priceType?: string;
            priceTypeName?: string;
            seat: components["schemas"]["SeatName"] | null;
            /** @description The holder's, or else the name in the buyer's token. */
            name: string | null;
            /** @description Masked. */
            document: string | null;
            /** Format: date-time */
            usedAt: string | null;
            /** @description The item's name. */
            tier: string;
            orderNo: string;
            refunded: boolean;
            /** @description Who was at the door. */
            usedBy: string | null;
            /** @description It has been used, and not scanned out since. */
            inside: boolean;
            lastScan: {
                /** Format: date-time */
                at: string;
                gate: string | null;
                /** @enum {string} */
                direction: "in" | "out";
            } | null;
        };
        /** Draw */
        Draw: {
            id: string;
            campaignId: string;
            userId: string;
            /** @description Counts each person's draws from 1. */
            number: number;
            /** @description From 0 to 999,999. */
            roll: number;
            /** @description The prize that the roll fell on. */
            rolled: string | null;
            /**
             * @description Why `prize` is not `rolled`.
             * @enum {string|null}
             */
            downgrade: "prize_gone" | "cap_reached" | null;
            prize: string | null;
            orderNo: string | null;
            /** @description Null if the draw sets no limit. */
            chancesLeft: number | null;
            /** Format: date-time */
            at: string;
        };
        /** DrawRules */
        DrawRules: {
            /** @description Everybody's chances each day, in the campaign's zone. 1 by default, unless the draw is made with a `chancesTotal`. Null: no limit. */
            chancesPerDay?: number | null;
            /** @description Everybody's chances in all. Granted ones come on top. Null: no limit. */
            chancesTotal?: number | null;
            /** @description The consolation prize does not count. Null: no limit. */
            maxWinsPerUser?: number | null;
            /** @description The key of the prize given when the one rolled is gone, or at the cap. */
            consolation?: string | null;
        };
        /** Eligibility */
        Eligibility: {
            /** @description A token needs one of them. */
            tags?: string[];
            minLevel?: number;
            /** Format: date-time */
            until?: string;
        };
        /** Entry */
        Entry: {
            id: string;
            campaignId: string;
            userId: string;
            /** @enum {string} */
            list: "ballot" | "waitlist";
            item: string;
            quantity: number;
            /** @enum {string} */
            status: "waiting" | "offered" | "bought" | "lapsed" | "withdrawn" | "ended";
            /** @enum {string} */
            reason?: "excluded" | "limit_reached" | "terms_changed" | "closed";
            /** @description Its offer. */
            orderNo: string | null;
            /** @description In a ballot, after the draw. The lowest wins. */
            rank: number | null;
            /** @description In one's own list: 1 is the first who waits for the item, and 10000 is that or later. */
            place?: number;
            /** Format: date-time */
            createdAt: string;
        };
        /** EntryGroup */
        EntryGroup: {
            /** @enum {string} */
            type: "device" | "address" | "delivery" | "document";
            value: string;
            people: number;
            /** @description The first 5 of its people. */
            userIds: string[];
            /** @description The first 1000 of its entries. */
            ids: string[];
        };
        /** Fee */
        Fee: {
            key: string;
            name: string;
            /** @description In minor units. */
            perOrder?: number;
            /** @description In minor units. */
            perUnit?: number;
            /** @description Of the subtotal after discounts. */
            ratePpm?: number;
        };
        /** Grant */
        Grant: {
            campaignId: string;
            userId: string;
            reference: string;
            chances: number;
            /** @description A revocation takes no more than is left of what was granted. */
            applied: number;
            reason: string | null;
            /** Format: date-time */
            at: string;
        };
        /** Help */
        Help: {
            bargainId: string;
            /** @description Counts from 1 in each bargain. */
            number: number;
            /** @description In the currency's minor units, such as cents. */
            cut: number;
            /** @description Masked. Null if their token has no name. */
            name: string | null;
            /** Format: date-time */
            at: string;
        };
        /** ImportResult */
        ImportResult: {
            /** @description Rows. In a dry run, how many would be. */
            imported: number;
            dryRun: boolean;
            ignoredHeaders: string[];
            /** @description The lines whose person nobody is known as. */
            unknownPeople?: number[];
            /** @description In a dry run of a CSV file, what it was read as. */
            encoding?: string;
            /** @description In a dry run, the first 100 as read, each with its `line`. */
            rows?: {
                [key: string]: unknown;
            }[];
        };
        /** Item */
        Item: {
            key: string;
            name: string;
            description: string;
            /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
            picture: string | null;
            /** @description In minor units. A prize's is 0, except to operators. */
            price: number;
            /** @description In the currency's minor units, such as cents. */
            listPrice: number | null;
            perUserLimit: number | null;
            /** @description The key of the product that it is a variant of. */
            product?: string;
            /** @description What sets this variant apart, such as its size and colour. */
            options?: {
                [key: string]: string;
            };
            /** @description Other prices for the same stock, such as a child's. */
            priceTypes?: components["schemas"]["PriceType"][];
            /** @description In place of the campaign's rate. */
            taxRatePpm?: number;
            /** @description Only a code that unlocks it shows it. */
            hidden?: boolean;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            };
            /** @description On a hidden item that a code shows. It also shows its seats. */
            viewKey?: string;
            /** @description True for a tier that has seats. */
            seated?: boolean;
            task?: components["schemas"]["Task"];
            /** @description In a bargain offer: the price after every cut. */
            floorPrice?: number;
            /** @description In a bargain offer: how many helps reach the floor. */
            cuts?: number;
            /** @description In a draw: wins per million draws. */
            oddsPpm?: number;
            /**
             * @description In a draw. `goods` by default.
             * @enum {string}
             */
            delivery?: "goods" | "code" | "webhook";
            daily?: {
                perDay: number;
                carryOver: boolean;
            } | null;
            total: number;
            available: number;
            held: number;
            sold: number;
            /** @description With rounds: units that are not on sale in the one that is on or next. Only operators' counts include them. */
            unreleased?: number;
        };
        /** ItemEdit */
        ItemEdit: {
            /** @example Black, 256 GB */
            name?: string;
            /** @description In minor units, such as cents. */
            price?: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            /** @description The total that you last read. If it has changed since, the answer is `wrong_state`. */
            expectedStock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            product?: string | null;
            /** @description What sets this variant apart, such as its size and colour. */
            options?: {
                [key: string]: string;
            } | null;
            /** @description Other prices for the same stock, such as a child's. */
            priceTypes?: components["schemas"]["PriceType"][];
            taxRatePpm?: number | null;
            /** @description Only a code that unlocks it shows it. */
            hidden?: boolean;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description Only its holder sees these. */
            privateDetails?: string;
            /** @description A worker's token must carry them all. */
            tags?: string[];
            appearsAt?: string | null;
            /** @description The last time to grab. With bidding, it is when bidding closes. */
            grabUntil?: string | null;
            deadline?: string | null;
            /** @description A deadline that counts from accepting. */
            workSeconds?: number | null;
            /**
             * Format: date-time
             * @description Extends the bidding, or starts it again.
             */
            biddingEndsAt?: string;
            /** @description In a bargain offer: the price after every cut. */
            floorPrice?: number;
            /** @description In a bargain offer: how many helps reach the floor. */
            cuts?: number;
            /** @description In a draw: wins per million draws. */
            oddsPpm?: number;
            /**
             * @description In a draw. `goods` by default.
             * @enum {string}
             */
            delivery?: "goods" | "code" | "webhook";
            daily?: {
                perDay: number;
                carryOver: boolean;
            } | null;
        };
        /**
         * Layout
         * @description Positions are centres, in seat widths.
         */
        Layout: {
            /** @description It changes whenever anything here does. */
            id: string;
            stage: {
                x: number;
                y: number;
                width: number;
                height: number;
            };
            sections: {
                name: string;
                x: number;
                y: number;
                width: number;
                height: number;
                /** @description Degrees, clockwise. */
                angle: number;
            }[];
            /** @description Best first. */
            seats: {
                id: string;
                section: string;
                row: string;
                /** @description Text only for a lettered seat, such as 12A. */
                number: number | string;
                /** @enum {string} */
                kind?: "wheelchair" | "companion" | "restricted_view";
                /** @description Empty if its tier is hidden from this reader. */
                item: string;
                x: number;
                y: number;
                /** @description Its place along its row. Adjacent seats differ by one, and an aisle skips one. */
                column: number;
            }[];
        };
        /** LedgerEntry */
        LedgerEntry: {
            /** @description Counts from 1, without gaps. */
            seq: number;
            /** Format: date-time */
            at: string;
            item: string;
            itemName: string;
            orderNo: string | null;
            /** @description stock, restock, block, release, repair, order, confirm, cancel, expire or refund. */
            reason: string;
            change: {
                available: number;
                held: number;
                sold: number;
            };
            seats?: string[];
            after: components["schemas"]["Stock"];
            /** @description The X-Request-Id of the request that caused it. */
            requestId: string | null;
        };
        /** Line */
        Line: {
            /** @example black */
            item?: string;
            quantity?: number;
            seats?: string[];
            /** @description Without it, the item's own price. */
            priceType?: string;
        };
        /** LogEntry */
        LogEntry: {
            id: string;
            /** Format: date-time */
            at: string;
            actor: {
                /** @enum {string} */
                kind: "operator" | "api_key" | "command_line" | "system";
                id: string;
                name: string;
            };
            /** @description The route's operationId. */
            action: string;
            /** @description The id or number of what was acted on, if anything. */
            target: string;
            details: {
                promoCode?: string;
                tickets?: string[];
            } & {
                [key: string]: unknown;
            };
        };
        /** MessagePreview */
        MessagePreview: {
            audience: components["schemas"]["Audience"];
            email: {
                subject: string;
                text: string;
            } | null;
            phone: {
                text: string;
            } | null;
        };
        /** NewBallot */
        NewBallot: {
            /** Format: date-time */
            entriesCloseAt: string;
            /** @description The time to pay for an offer. */
            offerSeconds: number;
            /** @description From the close to the draw, for excluding entries. 0 by default. */
            reviewSeconds?: number;
            /** @description Mix in a drand round that falls after the close. */
            beacon?: boolean;
        };
        /** NewBargainCampaign */
        NewBargainCampaign: {
            /** @enum {string} */
            kind: "bargain";
            /** @example Phone drop */
            title: string;
            /** @example CNY */
            currency: string;
            /** @example Asia/Shanghai */
            timeZone: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["BargainRules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            shipping?: components["schemas"]["Shipping"] | null;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            tax?: components["schemas"]["NewTax"] | null;
            /** @description Only a kind whose items keep arriving, as a board's do, may start with none. */
            items: components["schemas"]["NewBargainItem"][];
        };
        /** NewBargainItem */
        NewBargainItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            taxRatePpm?: number | null;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description In a bargain offer: the price after every cut. */
            floorPrice?: number;
            /** @description In a bargain offer: how many helps reach the floor. */
            cuts?: number;
        };
        /** NewCampaign */
        NewCampaign: components["schemas"]["NewSaleCampaign"] | components["schemas"]["NewTicketingCampaign"] | components["schemas"]["NewTasksCampaign"] | components["schemas"]["NewBargainCampaign"] | components["schemas"]["NewDrawCampaign"];
        /** NewDrawCampaign */
        NewDrawCampaign: {
            /** @enum {string} */
            kind: "draw";
            /** @example Phone drop */
            title: string;
            /** @example CNY */
            currency: string;
            /** @example Asia/Shanghai */
            timeZone: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["DrawRules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            /** @description Only a kind whose items keep arriving, as a board's do, may start with none. */
            items: components["schemas"]["NewDrawItem"][];
        };
        /** NewDrawItem */
        NewDrawItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description In a draw: wins per million draws. */
            oddsPpm?: number;
            /**
             * @description In a draw. `goods` by default.
             * @enum {string}
             */
            delivery?: "goods" | "code" | "webhook";
            daily?: {
                perDay: number;
                carryOver: boolean;
            } | null;
        };
        /** NewEntry */
        NewEntry: {
            /** @example black */
            item: string;
            quantity: number;
            /** @description Without it, the item's own price. */
            priceType?: string;
            /** @description Take the best seats even if they are not all together. */
            allowSplit?: boolean;
            /** @description For named tickets: one for each ticket, in the order of the lines. */
            holders?: {
                name: string;
                document: string;
            }[];
            note?: string | null;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            };
            /** @description The total shown to the shopper. If prices have changed since, the answer is `wrong_amount`. */
            expectedAmount?: number;
            address?: components["schemas"]["Address"] | null;
            promoCode?: string | null;
        };
        /** NewItem */
        NewItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            product?: string | null;
            /** @description What sets this variant apart, such as its size and colour. */
            options?: {
                [key: string]: string;
            } | null;
            /** @description Other prices for the same stock, such as a child's. */
            priceTypes?: components["schemas"]["PriceType"][];
            taxRatePpm?: number | null;
            /** @description Only a code that unlocks it shows it. */
            hidden?: boolean;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description For a seated tier, in place of `stock`. Best first. */
            seats?: {
                id: string;
                section: string;
                row: string | number;
                /** @description Text for a lettered seat, such as 12A. */
                number: number | string;
                /** @enum {string} */
                kind?: "wheelchair" | "companion" | "restricted_view";
                x?: number;
                y?: number;
            }[];
            /** @description Only its holder sees these. */
            privateDetails?: string;
            /** @description A worker's token must carry them all. */
            tags?: string[];
            appearsAt?: string | null;
            /** @description The last time to grab. With bidding, it is when bidding closes. */
            grabUntil?: string | null;
            deadline?: string | null;
            /** @description A deadline that counts from accepting. */
            workSeconds?: number | null;
            /** @description In a bargain offer: the price after every cut. */
            floorPrice?: number;
            /** @description In a bargain offer: how many helps reach the floor. */
            cuts?: number;
            /** @description In a draw: wins per million draws. */
            oddsPpm?: number;
            /**
             * @description In a draw. `goods` by default.
             * @enum {string}
             */
            delivery?: "goods" | "code" | "webhook";
            daily?: {
                perDay: number;
                carryOver: boolean;
            } | null;
        };
        /** NewOrder */
        NewOrder: {
            /** @description Each has `item` and `quantity`, or `seats`. */
            lines: components["schemas"]["Line"][];
            /** @description Take the best seats even if they are not all together. */
            allowSplit?: boolean;
            /** @description For named tickets: one for each ticket, in the order of the lines. */
            holders?: {
                name: string;
                document: string;
            }[];
            note?: string | null;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            };
            /** @description The total shown to the shopper. If prices have changed since, the answer is `wrong_amount`. */
            expectedAmount?: number;
            address?: components["schemas"]["Address"] | null;
            promoCode?: string | null;
        };
        /** NewPromoCode */
        NewPromoCode: {
            /** @description Case and spaces do not matter. */
            code: string;
            /** @description Null: no limit. */
            maxUses?: number | null;
            startsAt?: string | null;
            endsAt?: string | null;
            /** @description For each order, in minor units. */
            amountOff?: number | null;
            /** @description 100000 is 10% off. */
            ppmOff?: number | null;
            /** @description It opens a campaign that has `requiresCode`, and hidden items. */
            unlocks?: boolean;
            /** @description The keys of those that it applies to. Null: all. */
            items?: string[] | null;
        };
        /** NewRegistration */
        NewRegistration: {
            /** Format: date-time */
            closesAt: string;
        };
        /** NewRound */
        NewRound: {
            /** Format: date-time */
            opensAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Units, by item key. */
            release: {
                [key: string]: number;
            };
        };
        /** NewSaleCampaign */
        NewSaleCampaign: {
            /** @enum {string} */
            kind: "sale";
            /** @example Phone drop */
            title: string;
            /** @example CNY */
            currency: string;
            /** @example Asia/Shanghai */
            timeZone: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["SaleRules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            fees?: components["schemas"]["Fee"][];
            shipping?: components["schemas"]["Shipping"] | null;
            products?: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode?: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            waitlist?: components["schemas"]["Waitlist"] | null;
            tax?: components["schemas"]["NewTax"] | null;
            /** @description In order of time. What a round leaves is carried into the next. */
            rounds?: components["schemas"]["NewRound"][];
            /** @description From then on, everybody can order. */
            requiresCodeUntil?: string | null;
            ballot?: components["schemas"]["NewBallot"] | null;
            registration?: components["schemas"]["NewRegistration"] | null;
            /** @description Only a kind whose items keep arriving, as a board's do, may start with none. */
            items: components["schemas"]["NewSaleItem"][];
        };
        /** NewSaleItem */
        NewSaleItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            product?: string | null;
            /** @description What sets this variant apart, such as its size and colour. */
            options?: {
                [key: string]: string;
            } | null;
            /** @description Other prices for the same stock, such as a child's. */
            priceTypes?: components["schemas"]["PriceType"][];
            taxRatePpm?: number | null;
            /** @description Only a code that unlocks it shows it. */
            hidden?: boolean;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
        };
        /** NewTasksCampaign */
        NewTasksCampaign: {
            /** @enum {string} */
            kind: "tasks";
            /** @example Phone drop */
            title: string;
            /** @example CNY */
            currency: string;
            /** @example Asia/Shanghai */
            timeZone: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["TasksRules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            /** @description Only a kind whose items keep arriving, as a board's do, may start with none. */
            items: components["schemas"]["NewTasksItem"][];
        };
        /** NewTasksItem */
        NewTasksItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description Only its holder sees these. */
            privateDetails?: string;
            /** @description A worker's token must carry them all. */
            tags?: string[];
            appearsAt?: string | null;
            /** @description The last time to grab. With bidding, it is when bidding closes. */
            grabUntil?: string | null;
            deadline?: string | null;
            /** @description A deadline that counts from accepting. */
            workSeconds?: number | null;
        };
        /** NewTax */
        NewTax: {
            name: string;
            /** @description In parts per million: 130000 is 13%. */
            ratePpm: number;
            /** @description Whether prices have it in them. True by default. */
            included?: boolean;
        };
        /** NewTicketingCampaign */
        NewTicketingCampaign: {
            /** @enum {string} */
            kind: "ticketing";
            /** @example Phone drop */
            title: string;
            /** @example CNY */
            currency: string;
            /** @example Asia/Shanghai */
            timeZone: string;
            description?: string;
            /** @description The first is the cover. */
            pictures?: string[];
            /** @description For a performance: the show that it belongs to. */
            showId?: string | null;
            /** @description Null: open once published. */
            opensAt?: string | null;
            /** @description Null: open until closed. */
            closesAt?: string | null;
            /** @description How long an unpaid order keeps its stock. 300 in a new campaign. */
            holdSeconds?: number;
            /** @description Units per person in live orders, over all items. Null: no limit. 1 in a new campaign. */
            perUserLimit?: number | null;
            rateLimits?: {
                /** @description 5 in a new campaign. */
                userPerSecond?: number;
                /** @description 200 in a new campaign. */
                ipPerSecond?: number;
            };
            rules?: components["schemas"]["TicketingRules"];
            waitingRoom?: components["schemas"]["WaitingRoom"] | null;
            eligibility?: components["schemas"]["Eligibility"] | null;
            challenge?: components["schemas"]["Challenge"] | null;
            rateRules?: components["schemas"]["RateRule"][];
            caps?: components["schemas"]["Caps"] | null;
            fees?: components["schemas"]["Fee"][];
            shipping?: components["schemas"]["Shipping"] | null;
            products?: components["schemas"]["Product"][];
            /** @description Only someone with a code that `unlocks` can order. */
            requiresCode?: boolean;
            /** @description It is in no public list, and open to whoever has its address. */
            unlisted?: boolean;
            waitlist?: components["schemas"]["Waitlist"] | null;
            tax?: components["schemas"]["NewTax"] | null;
            /** @description In order of time. What a round leaves is carried into the next. */
            rounds?: components["schemas"]["NewRound"][];
            /** @description From then on, everybody can order. */
            requiresCodeUntil?: string | null;
            ballot?: components["schemas"]["NewBallot"] | null;
            registration?: components["schemas"]["NewRegistration"] | null;
            /** @description Only a kind whose items keep arriving, as a board's do, may start with none. */
            items: components["schemas"]["NewTicketingItem"][];
        };
        /** NewTicketingItem */
        NewTicketingItem: {
            /** @example black */
            key: string;
            /** @example Black, 256 GB */
            name: string;
            /** @description In minor units, such as cents. */
            price: number;
            /** @description The total, held and sold units included. */
            stock?: number;
            description?: string;
            picture?: string | null;
            /** @description The usual price, shown for comparison. */
            listPrice?: number | null;
            /** @description Units of this item per person. */
            perUserLimit?: number | null;
            product?: string | null;
            /** @description What sets this variant apart, such as its size and colour. */
            options?: {
                [key: string]: string;
            } | null;
            /** @description Other prices for the same stock, such as a child's. */
            priceTypes?: components["schemas"]["PriceType"][];
            taxRatePpm?: number | null;
            /** @description Only a code that unlocks it shows it. */
            hidden?: boolean;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            } | null;
            /** @description For a seated tier, in place of `stock`. Best first. */
            seats?: {
                id: string;
                section: string;
                row: string | number;
                /** @description Text for a lettered seat, such as 12A. */
                number: number | string;
                /** @enum {string} */
                kind?: "wheelchair" | "companion" | "restricted_view";
                x?: number;
                y?: number;
            }[];
        };
        /** NewWebhook */
        NewWebhook: {
            /** @example https://www.example.com/rushgate-events */
            url: string;
            description?: string;
            /** @description Null: every type. */
            events?: ("entry.created" | "entry.offered" | "entry.withdrawn" | "entry.ended" | "ballot.drawn" | "ticket.transferred" | "task.stale" | "bargain.won" | "prize.won" | "order.held" | "order.confirmed" | "order.submitted" | "order.fulfilled" | "order.cancelled" | "order.expired" | "order.refunded" | "order.changed" | "refund.created" | "refund.succeeded" | "refund.failed" | "refund.updated" | "payment.unknown" | "item.sold_out" | "campaign.changed" | "campaign.sold_out" | "audit.failed")[] | null;
            /** @description Whether orders carry their tickets' codes. False by default. Setting it, or changing `url` while it is set, needs `tickets:codes`. */
            ticketCodes?: boolean;
            /** @description While it is, no events are kept for it. */
            disabled?: boolean;
        };
        /** Odds */
        Odds: {
            campaignId: string;
            /** @description A hash of the seed and the odds. Null in a draft. */
            commitment: string | null;
            /** @description Null until the draw has closed. */
            seed: string | null;
            consolation: string | null;
            maxWinsPerUser: number | null;
            /**
             * Format: date
             * @description Daily releases count from this day.
             */
            firstDay: string;
            prizes: {
                item: string;
                oddsPpm: number;
                /** @description How many can be won now. */
                inPool: number;
                /** @description Those, and the ones that later days will release. */
                inStock: number;
                /** @description How many operators gave outside the draw. */
                given: number;
            }[];
        };
        /** Operator */
        Operator: {
            id: string;
            username: string;
            name: string;
            /** @enum {string} */
            role: "door" | "cashier" | "owner" | "manager" | "read_only";
            campaignIds: string[] | null;
            disabled: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /** Order */
        Order: {
            no: string;
            campaignId: string;
            userId: string;
            /** @enum {string} */
            status: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
            /** @description The lines at their unit prices. */
            subtotal: number;
            charges: components["schemas"]["Charge"][];
            /** @description To be paid, in minor units: the subtotal, and the charges that are not `included`. */
            amount: number;
            /** @description How much of `amount` has been refunded. */
            refunded: number;
            currency: string;
            /**
             * Format: date-time
             * @description Null unless held.
             */
            holdUntil: string | null;
            /** Format: date-time */
            createdAt: string;
            lines: {
                item: string;
                name: string;
                quantity: number;
                /** @description In the currency's minor units, such as cents. */
                unitPrice: number;
                priceType?: string;
                priceTypeName?: string;
                /** @description With its share of the charges, if there are any. Refunds follow it. */
                total?: number;
                seats?: string[];
                /** @description How many of `quantity` have been refunded. */
                refunded: number;
            }[];
            /** @description For an order that a cashier made. It is empty until they take the money. */
            boxOffice?: {
                /** @enum {string} */
                method?: "cash" | "card";
                reference?: string;
            };
            /** @description In a performance: each seat or standing place that was ordered. */
            places?: {
                item: string;
                priceType?: string;
                priceTypeName?: string;
                seat: components["schemas"]["SeatName"] | null;
                /** @description The holder's, or else the name in the buyer's token. */
                name: string | null;
                /** @description Masked. */
                document: string | null;
                refunded: boolean;
                /** @description True if it is now someone else's, who is not named here. */
                transferred?: boolean;
            }[];
            /** @description In a performance: those that are paid for, and neither refunded nor transferred. */
            tickets?: components["schemas"]["Ticket"][];
            work?: components["schemas"]["Work"];
            /** @description The bargain that led to the order. A `reserved` order cannot be paid yet. */
            bargain?: {
                id: string;
                /** @enum {string} */
                stage: "reserved" | "won" | "bought";
            };
            /** @description For a prize. Only its winner can read a code, at `/v1/orders/{no}/code`. */
            prize?: {
                /** @enum {string} */
                delivery: "goods" | "code" | "webhook";
                /** @description An operator gave it. */
                isGift: boolean;
            };
            address: components["schemas"]["Address"] | null;
            note: string | null;
            trackingNumber: string | null;
            carrier?: string;
            promoCode?: string;
            /** @description The entry that it is the offer for. */
            entryId?: string;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            };
            /** @description Each change of status since the order was placed. */
            history: {
                /** @enum {string} */
                status: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
                /** Format: date-time */
                at: string;
                /** @enum {string} */
                by: "shopper" | "operator" | "system";
            }[];
            /** @description What the shopper has been told, oldest first. A refund has the last three fields. */
            notices: {
                /** @enum {string} */
                type: "offered" | "awarded" | "sent_back" | "released" | "bargain_won" | "prize" | "confirmed" | "refund" | "hold_ending";
                /** Format: date-time */
                at: string;
                /** @description In the currency's minor units, such as cents. */
                amount?: number;
                currency?: string;
                /** @enum {string} */
                reason?: "performance_over" | "operator" | "shopper" | "campaign_cancelled" | "sold_out" | "limit_reached" | "paid_twice" | "wrong_amount" | "order_cancelled";
            }[];
        };
        /** OrderWithContact */
        OrderWithContact: {
            no: string;
            campaignId: string;
            userId: string;
            /** @enum {string} */
            status: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
            /** @description The lines at their unit prices. */
            subtotal: number;
            charges: components["schemas"]["Charge"][];
            /** @description To be paid, in minor units: the subtotal, and the charges that are not `included`. */
            amount: number;
            /** @description How much of `amount` has been refunded. */
            refunded: number;
            currency: string;
            /**
             * Format: date-time
             * @description Null unless held.
             */
            holdUntil: string | null;
            /** Format: date-time */
            createdAt: string;
            lines: {
                item: string;
                name: string;
                quantity: number;
                /** @description In the currency's minor units, such as cents. */
                unitPrice: number;
                priceType?: string;
                priceTypeName?: string;
                /** @description With its share of the charges, if there are any. Refunds follow it. */
                total?: number;
                seats?: string[];
                /** @description How many of `quantity` have been refunded. */
                refunded: number;
            }[];
            /** @description For an order that a cashier made. It is empty until they take the money. */
            boxOffice?: {
                /** @enum {string} */
                method?: "cash" | "card";
                reference?: string;
            };
            /** @description In a performance: each seat or standing place that was ordered. */
            places?: {
                item: string;
                priceType?: string;
                priceTypeName?: string;
                seat: components["schemas"]["SeatName"] | null;
                /** @description The holder's, or else the name in the buyer's token. */
                name: string | null;
                /** @description Masked. */
                document: string | null;
                refunded: boolean;
                /** @description True if it is now someone else's, who is not named here. */
                transferred?: boolean;
            }[];
            /** @description In a performance: those that are paid for, and neither refunded nor transferred. */
            tickets?: components["schemas"]["Ticket"][];
            work?: components["schemas"]["Work"];
            /** @description The bargain that led to the order. A `reserved` order cannot be paid yet. */
            bargain?: {
                id: string;
                /** @enum {string} */
                stage: "reserved" | "won" | "bought";
            };
            /** @description For a prize. Only its winner can read a code, at `/v1/orders/{no}/code`. */
            prize?: {
                /** @enum {string} */
                delivery: "goods" | "code" | "webhook";
                /** @description An operator gave it. */
                isGift: boolean;
            };
            address: components["schemas"]["Address"] | null;
            note: string | null;
            trackingNumber: string | null;
            carrier?: string;
            promoCode?: string;
            /** @description The entry that it is the offer for. */
            entryId?: string;
            /** @description Your own ids: up to 20 texts, numbers or booleans. */
            metadata?: {
                [key: string]: string | number | boolean | null;
            };
            /** @description Each change of status since the order was placed. */
            history: {
                /** @enum {string} */
                status: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
                /** Format: date-time */
                at: string;
                /** @enum {string} */
                by: "shopper" | "operator" | "system";
            }[];
            /** @description What the shopper has been told, oldest first. A refund has the last three fields. */
            notices: {
                /** @enum {string} */
                type: "offered" | "awarded" | "sent_back" | "released" | "bargain_won" | "prize" | "confirmed" | "refund" | "hold_ending";
                /** Format: date-time */
                at: string;
                /** @description In the currency's minor units, such as cents. */
                amount?: number;
                currency?: string;
                /** @enum {string} */
                reason?: "performance_over" | "operator" | "shopper" | "campaign_cancelled" | "sold_out" | "limit_reached" | "paid_twice" | "wrong_amount" | "order_cancelled";
            }[];
            /** @description What the shopper signed in with, if by a code. */
            contact: string | null;
            /** @description The units, if any, that a refund keeps off sale unless `restock` is true. */
            writeOffs?: {
                /** @enum {string} */
                reason: "fulfilled" | "used" | "blocked";
                /** @description Which of the order's `places`, from 0. Without it, every unit. */
                places?: number[];
            }[];
        };
        /** OwnBid */
        OwnBid: {
            id: string;
            campaignId: string;
            item: string;
            userId: string;
            /** @description In the currency's minor units, such as cents. */
            amount: number;
            name: string | null;
            channel: string | null;
            device: string | null;
            /** Format: date-time */
            createdAt: string;
            /**
             * @description `open` waits for the close. `standby` lost, and can win if a place comes free. `over_reward` cannot win while the reward is below it. The others are final.
             * @enum {string}
             */
            status: "open" | "standby" | "over_reward" | "won" | "replaced" | "ended";
            taskName: string;
            /** @description The task's, as it is now. */
            reward: number;
        };
        /** OwnedTicket */
        OwnedTicket: {
            /** @description Names it in a refund or a check-in. It is no secret. */
            id: string;
            /** @description Admits whoever shows it. For its owner, and `tickets:codes`. */
            code?: string;
            item: string;
            priceType?: string;
            priceTypeName?: string;
            seat: components["schemas"]["SeatName"] | null;
            /** @description The holder's, or else the name in the buyer's token. */
            name: string | null;
            /** @description Masked. */
            document: string | null;
            /** Format: date-time */
            usedAt: string | null;
            /** @description The item's name. */
            tier: string;
            orderNo: string;
            refunded: boolean;
            /** @description Who was at the door. */
            usedBy: string | null;
            /** @description It has been used, and not scanned out since. */
            inside: boolean;
            lastScan: {
                /** Format: date-time */
                at: string;
                gate: string | null;
                /** @enum {string} */
                direction: "in" | "out";
            } | null;
            /** @description Whose it is now. */
            userId: string;
            /** @description Those that were accepted, oldest first. */
            transfers: {
                /** Format: date-time */
                at: string;
                fromUserId: string;
                toUserId: string;
            }[];
        };
        /** Payment */
        Payment: {
            id: string;
            orderNo: string;
            campaignId: string;
            provider: string;
            method: string;
            /** @enum {string} */
            status: "open" | "abandoned" | "closed" | "paid";
            /** @description In the currency's minor units, such as cents. */
            amount: number;
            currency: string;
            /** @description How to pay. Null unless the payment is open. */
            nextStep: {
                /** @enum {string} */
                type: "redirect" | "qr" | "wechat_jsapi";
                /** @description For `redirect`: where to send the browser. */
                url?: string;
                /** @description For `qr`: what to draw as a QR code. */
                text?: string;
                /** @description For `wechat_jsapi`: the argument of `getBrandWCPayRequest`. */
                parameters?: {
                    [key: string]: string;
                };
            } | null;
            /** @description What the provider took. */
            capture: {
                /** @description In the currency's minor units, such as cents. */
                amount: number;
                currency: string;
                transactionId: string;
            } | null;
            /** @description Whether this is the money that confirmed the order. */
            applied: boolean;
            /** @description In the currency's minor units, such as cents. */
            refunded: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** Format: date-time */
            paidAt: string | null;
        };
        /**
         * Pending
         * @description Not decided yet. Send the same request again.
         */
        Pending: {
            /** @enum {string} */
            status: "pending";
        };
        /** Performance */
        Performance: {
            id: string;
            title: string;
            venue: string;
            /** Format: date-time */
            startsAt: string | null;
            timeZone: string;
            /** Format: date-time */
            cancelledAt: string | null;
            reEntry: boolean;
            /** @description Used tickets that have not been refunded. */
            admitted: number;
        };
        /** Person */
        Person: {
            /** @description For a contact that has no id yet, the contact. */
            userId: string;
            /** @description From their latest order that has one. */
            name: string | null;
            /** @description What they sign in with, if by a code. */
            contact: string | null;
            /**
             * @description `not_signed_in`: a contact that will get what it is given at its first sign-in. `unknown`: nobody has been here under this id.
             * @enum {string}
             */
            status: "known" | "not_signed_in" | "unknown";
            /** @description Those that the lists name. */
            campaigns: {
                id: string;
                title: string;
                currency: string;
                /** @description Those that the lists other than `orders` name. */
                items: {
                    key: string;
                    name: string;
                }[];
            }[];
            orders: components["schemas"]["Order"][];
            bargains: components["schemas"]["AdminBargain"][];
            helps: {
                bargainId: string;
                /** @description Counts from 1 in each bargain. */
                number: number;
                /** @description In the currency's minor units, such as cents. */
                cut: number;
                /** @description Masked. Null if their token has no name. */
                name: string | null;
                /** Format: date-time */
                at: string;
                campaignId: string;
                isVoid: boolean;
            }[];
            draws: components["schemas"]["Draw"][];
            grants: components["schemas"]["Grant"][];
            /** @description In each draw that `draws` or `grants` names. */
            chances: components["schemas"]["Chances"][];
        };
        /** PriceType */
        PriceType: {
            key: string;
            name: string;
            /** @description In minor units. */
            price: number;
        };
        /** Problem */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @enum {string} */
            code: "no_adjacent_seats" | "no_ordinary_seats" | "seat_taken" | "already_helped" | "no_chances" | "invalid_request" | "unauthenticated" | "forbidden" | "blocked" | "challenge_required" | "pass_required" | "not_eligible" | "code_required" | "not_found" | "not_open" | "paused" | "closed" | "limit_reached" | "wrong_state" | "wrong_amount" | "invalid_code" | "stock_in_use" | "sold_out" | "all_held" | "invalid_file" | "too_large" | "key_reused" | "rate_limited" | "busy" | "internal_error";
            detail: string;
            /** @description The item that is short or limited. */
            item?: string;
            errors?: {
                row?: number;
                field: string;
                message: string;
            }[];
            /** @enum {string} */
            cause?: "currency_not_taken" | "amount_too_small" | "amount_too_large" | "amount_too_precise" | "address_not_public" | "too_many_payers";
            /** @enum {string} */
            reason?: "performance_over" | "operator" | "shopper" | "campaign_cancelled" | "sold_out" | "limit_reached" | "paid_twice" | "wrong_amount" | "order_cancelled";
            /** @enum {string} */
            why?: "not_registered" | "tags" | "dropped" | "cool_down" | "unpaid_holds";
            /** @description When a head start, a cool-down or a wait after unpaid holds ends. */
            until?: string;
            /** @enum {string} */
            unsent?: "sms_budget" | "provider";
            /** @enum {string} */
            codeFault?: "unknown" | "early" | "ended" | "used_up" | "other_items";
            /** @description The entry that the person already has. */
            entryId?: string;
            /** @description For `seat_taken`: the ones lost. */
            seats?: string[];
            /** @description Which of `holders` already has a ticket, from 0. */
            holder?: number;
            /** @description The order that has that holder's ticket, if it is the caller's own. */
            order?: {
                no: string;
                /** @enum {string} */
                status: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
            };
            /** @enum {string} */
            verdict?: "admitted" | "used" | "unused" | "not_inside" | "refunded" | "replaced" | "cancelled" | "other_gate" | "other_performance";
            ticket?: components["schemas"]["DoorTicket"];
            performance?: components["schemas"]["Performance"];
        };
        /** Product */
        Product: {
            key: string;
            name: string;
            description?: string;
            /** @description Over all its variants. */
            perUserLimit?: number | null;
        };
        /** Profile */
        Profile: {
            name: string;
            /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
            logo: string | null;
            colour: string;
            seller: {
                name: string;
                address: string;
                taxNumber: string;
                contact: string;
            };
            contact: string;
            terms: string;
            privacy: string;
            footer: string;
            icpNumber: string;
        };
        /** Programme */
        Programme: {
            id: string;
            title: string;
            description: string;
            /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
            poster: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description By their start. The 200 that were made last. */
            performances: components["schemas"]["Campaign"][];
        };
        /** PromoCode */
        PromoCode: {
            /** @description In capitals, with no spaces. */
            code: string;
            /** @description In the currency's minor units, such as cents. */
            amountOff: number | null;
            ppmOff: number | null;
            unlocks: boolean;
            items: string[] | null;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            maxUses: number | null;
            /** @description Orders that are held or were paid for. */
            uses: number;
            /** @description Null for one that was typed. */
            lot: number | null;
        };
        /** Puzzle */
        Puzzle: {
            /** @enum {string} */
            type: "altcha" | "geetest";
            /** @description For `altcha`. */
            challenge?: {
                [key: string]: unknown;
            };
            /** @description For `geetest`. */
            captchaId?: string;
        };
        /** Quote */
        Quote: {
            /** @description In the currency's minor units, such as cents. */
            subtotal: number;
            charges: components["schemas"]["Charge"][];
            /** @description In the currency's minor units, such as cents. */
            amount: number;
        };
        /** RateRule */
        RateRule: {
            /** @enum {string} */
            action: "order" | "bid" | "start" | "help" | "draw" | "read";
            /** @enum {string} */
            subject: "user" | "device" | "address";
            count: number;
            seconds: number;
        };
        /** ReceivedTickets */
        ReceivedTickets: {
            /** @description Of the order that paid for them, which is not shown. */
            orderNo: string;
            performance: components["schemas"]["TicketedPerformance"];
            tickets: {
                /** @description Names it in a refund or a check-in. It is no secret. */
                id: string;
                /** @description Admits whoever shows it. For its owner, and `tickets:codes`. */
                code?: string;
                item: string;
                priceType?: string;
                priceTypeName?: string;
                seat: components["schemas"]["SeatName"] | null;
                /** @description The holder's, or else the name in the buyer's token. */
                name: string | null;
                /** @description Masked. */
                document: string | null;
                /** Format: date-time */
                usedAt: string | null;
                /** @description The item's name. */
                tier: string;
            }[];
        };
        /** Refund */
        Refund: {
            id: string;
            orderNo: string;
            campaignId: string;
            /** @description Null if Rushgate did not take the money. */
            paymentId: string | null;
            /** @enum {string} */
            reason: "performance_over" | "operator" | "shopper" | "campaign_cancelled" | "sold_out" | "limit_reached" | "paid_twice" | "wrong_amount" | "order_cancelled";
            lines: {
                item: string;
                quantity: number;
                priceType?: string;
                seats?: string[];
            }[];
            /** @description In the currency's minor units, such as cents. */
            amount: number;
            currency: string;
            /** @enum {string} */
            status: "pending" | "succeeded" | "failed" | "manual";
            /** @description What the provider knows it by. */
            number: string;
            reference: string | null;
            /** @description Why the provider did not make it. */
            failure: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            updatedAt: string;
        };
        /** Registration */
        Registration: {
            /** Format: date-time */
            closesAt: string;
        };
        /** Rehearsal */
        Rehearsal: {
            /** @description The copy's, which serves wherever a campaign's id does. */
            id: string;
            /** @description The original's. */
            title: string;
            /** @description Only a token that has this among its `tags` can take part. */
            tag: string;
            /** @description How the copy differs, in sentences. */
            changes: string[];
        };
        /** Reminder */
        Reminder: {
            /** @description Indexes into `rounds`. Without rounds, the opening is 0. Empty if there is none. */
            rounds: number[];
            /** @description It was set before any registration closed. */
            registered: boolean;
        };
        /** Room */
        Room: {
            /** @enum {string} */
            state: "before" | "admitting" | "paused" | "sold_out" | "closed";
            admitPerSecond: number;
            /** @description If this changes, the line was lost: show your place again. */
            begunAt: number;
            waiting: number;
            admitted: number;
            /** @description Unused ones. */
            passesOut: number;
            /** @description Once your `rank` is at most this, look again every second or two. */
            calledTo: number;
            /** @description The ranks at even steps along the line, to estimate your position from. */
            marks: number[];
        };
        /** Round */
        Round: {
            /** Format: date-time */
            opensAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Units, by item key. */
            release: {
                [key: string]: number;
            };
        };
        /** Rules */
        Rules: {
            /** @description Orders must give an address. */
            requiresAddress?: boolean;
            /** @description After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign. */
            unpaidHolds?: number | null;
            /** @description Shoppers may refund their own confirmed orders. */
            shopperRefunds?: boolean;
            /** @description The last time for that. Null: none. */
            shopperRefundsUntil?: string | null;
            venue?: string;
            /** @description When the performance starts. Sales close then, unless `closesAt` says otherwise. */
            startsAt?: string | null;
            /** @description Each ticket needs a name and an identity document. */
            namedTickets?: boolean;
            /** @description Owners may give their tickets to others. False by default. */
            transfers?: boolean;
            /** @description When transfers end. By default, at `startsAt`. */
            transfersUntil?: string | null;
            /** @description A ticket that was scanned out admits again. False by default. */
            reEntry?: boolean;
            /** @enum {string} */
            mode?: "first_come" | "priority" | "bidding";
            /** @description For `priority`: levels below `minLevel` wait that long after a task appears. */
            headStart?: {
                minLevel: number;
                seconds: number;
            }[];
            /** @description For `bidding`. 300 by default. */
            biddingSeconds?: number;
            /** @description A worker may take again a task that they lost. False by default. */
            regrab?: boolean;
            /** @description After that many drops, a worker waits. By default, six hours after three in a day. Null: never. */
            coolDown?: {
                drops: number;
                withinSeconds: number;
                seconds: number;
            } | null;
            /** @description Accepted work with no deadline is stale after this long. A day by default. Null: never. */
            staleSeconds?: number | null;
            /** @description For `bidding`: the tasks that one person may bid for in a day. 50 by default. Null: no limit. */
            bidsPerDay?: number | null;
            /** @description The first helps take this share of the discount. Null, the default: even. */
            curve?: {
                firstHelps: number;
                sharePercent: number;
            } | null;
            /** @description Per person. 5 by default. Null: no limit. */
            helpsPerDay?: number | null;
            /** @description 5 by default. Null: no limit. */
            bargainsPerUser?: number | null;
            /** @description How long a bargain stays open. A day by default. */
            lifetimeSeconds?: number;
            /** @description The hold at the floor price. A day by default. */
            paymentSeconds?: number;
            /** @description The owner may buy at the present price. */
            buyEarly?: boolean;
            /** @description Starting a bargain holds a unit for it. */
            reserveStock?: boolean;
            /** @description Everybody's chances each day, in the campaign's zone. 1 by default, unless the draw is made with a `chancesTotal`. Null: no limit. */
            chancesPerDay?: number | null;
            /** @description Everybody's chances in all. Granted ones come on top. Null: no limit. */
            chancesTotal?: number | null;
            /** @description The consolation prize does not count. Null: no limit. */
            maxWinsPerUser?: number | null;
            /** @description The key of the prize given when the one rolled is gone, or at the cap. */
            consolation?: string | null;
        };
        /** SaleRules */
        SaleRules: {
            /** @description Orders must give an address. */
            requiresAddress?: boolean;
            /** @description After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign. */
            unpaidHolds?: number | null;
            /** @description Shoppers may refund their own confirmed orders. */
            shopperRefunds?: boolean;
            /** @description The last time for that. Null: none. */
            shopperRefundsUntil?: string | null;
        };
        /** ScanConflict */
        ScanConflict: {
            /** @enum {string} */
            conflict: "used" | "refunded" | "replaced" | "cancelled";
            ticket: components["schemas"]["DoorTicket"];
            /** Format: date-time */
            at: string;
            by: string;
            gate: string | null;
            /** Format: date-time */
            reportedAt: string;
            /** @description For `used`: the other entry. */
            other: {
                /** Format: date-time */
                at: string;
                by: string;
                gate: string | null;
            } | null;
        };
        /** SealedEntry */
        SealedEntry: {
            id: string;
            item: string;
            quantity: number;
            /** @description It takes seats that are not together. */
            allowSplit: boolean;
            rank: number | null;
            /** @enum {string} */
            status: "waiting" | "offered" | "withdrawn" | "ended";
        };
        /** SeatName */
        SeatName: {
            id: string;
            section: string;
            row: string;
            /** @description Text only for a lettered seat, such as 12A. */
            number: number | string;
            /** @enum {string} */
            kind?: "wheelchair" | "companion" | "restricted_view";
        };
        /** Session */
        Session: {
            operator: components["schemas"]["Operator"];
            permissions: ("tickets:admit" | "tickets:codes" | "tickets:sell" | "tasks:private" | "campaigns:read" | "campaigns:write" | "orders:read" | "orders:write" | "shop:write" | "webhooks:manage" | "log:read" | "access:manage")[];
            /** @description Send it as `Rushgate-Csrf` on every call but GET. */
            csrfToken: string;
        };
        /** Shift */
        Shift: {
            id: string;
            /** @description The name of the operator or key. */
            cashier: string;
            /** Format: date-time */
            startedAt: string;
            /** Format: date-time */
            endedAt: string | null;
            /** @description One for each currency. Refunded orders and tickets stay in the counts. */
            totals: {
                currency: string;
                orders: number;
                tickets: number;
                cash: components["schemas"]["ShiftMoney"];
                card: components["schemas"]["ShiftMoney"];
            }[];
        };
        /** ShiftMoney */
        ShiftMoney: {
            /** @description In the currency's minor units, such as cents. */
            taken: number;
            /** @description Of these sales, even after the shift has ended. */
            refunded: number;
        };
        /** Shipping */
        Shipping: {
            /** @description For the first unit. */
            price: number;
            /** @description In minor units. */
            perExtraUnit?: number;
            /** @description A subtotal after discounts. */
            freeFrom?: number | null;
            /** @description What a region leaves out is as elsewhere. */
            regions?: components["schemas"]["ShippingRegion"][];
        };
        /** ShippingRegion */
        ShippingRegion: {
            /** @description Each is compared with an address's `region`, and then its `country`. */
            names: string[];
            /** @description In minor units. */
            price?: number;
            /** @description In minor units. */
            perExtraUnit?: number;
            /** @description A subtotal after discounts. */
            freeFrom?: number | null;
            /** @description Nothing is sent there. */
            excluded?: boolean;
        };
        /** Shop */
        Shop: {
            name: string;
            /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
            logo: string | null;
            colour: string;
            seller: {
                name: string;
                address: string;
                taxNumber: string;
                contact: string;
            };
            contact: string;
            terms: string;
            privacy: string;
            footer: string;
            icpNumber: string;
            signIn: {
                email: boolean;
                phone: boolean;
                guest: boolean;
                wechat: boolean;
                wechatMini: boolean;
                /** @description Whether OAuth gives an openid for paying by `jsapi`. */
                wechatOpenId: boolean;
                /** @description The host application's sign-in page. */
                loginUrl: string | null;
            };
            payments: {
                provider: string;
                methods: string[];
                /** @description Null: any. */
                currencies: string[] | null;
            }[];
        };
        /** ShopBargain */
        ShopBargain: {
            id: string;
            campaignId: string;
            item: string;
            /** @description Masked. Null if their token has no name. */
            name: string | null;
            /** @enum {string} */
            status: "open" | "won" | "bought" | "expired";
            /** @description In the currency's minor units, such as cents. */
            startPrice: number;
            /** @description In the currency's minor units, such as cents. */
            price: number;
            /** @description In the currency's minor units, such as cents. */
            floorPrice: number;
            cuts: number;
            cutsMade: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description Once won or bought, or from the start if stock is reserved. */
            orderNo: string | null;
            /** @description It is open, but takes no help while its owner has all that `perUserLimit` allows. */
            isOwnerAtLimit: boolean;
        };
        /** Show */
        Show: {
            id: string;
            title: string;
            description: string;
            /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
            poster: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        /** Stock */
        Stock: {
            total: number;
            available: number;
            held: number;
            sold: number;
        };
        /** Takings */
        Takings: {
            currency: string;
            captured: {
                count: number;
                /** @description In the currency's minor units, such as cents. */
                amount: number;
            };
            /** @description The payments that you took yourself and confirmed. */
            confirmedByHand: {
                count: number;
                /** @description In the currency's minor units, such as cents. */
                amount: number;
            };
            refunds: {
                pending: {
                    count: number;
                    /** @description In the currency's minor units, such as cents. */
                    amount: number;
                };
                succeeded: {
                    count: number;
                    /** @description In the currency's minor units, such as cents. */
                    amount: number;
                };
                failed: {
                    count: number;
                    /** @description In the currency's minor units, such as cents. */
                    amount: number;
                };
                manual: {
                    count: number;
                    /** @description In the currency's minor units, such as cents. */
                    amount: number;
                };
            };
            /** @description The manual refunds that are of captured money. */
            settledByHand: {
                count: number;
                /** @description In the currency's minor units, such as cents. */
                amount: number;
            };
            cancellation: {
                /** Format: date-time */
                at: string;
                /** @description Orders that have yet to be looked at. */
                ordersLeft: number;
            } | null;
        };
        /**
         * Task
         * @description On a board.
         */
        Task: {
            /** @enum {string} */
            phase: "scheduled" | "open" | "ended" | "withdrawn";
            tags: string[];
            /**
             * Format: date-time
             * @description Never before the board opened.
             */
            appearsAt: string;
            /** Format: date-time */
            grabUntil: string | null;
            /**
             * Format: date-time
             * @description When grabbing or bidding ends.
             */
            endsAt: string | null;
            /** Format: date-time */
            deadline: string | null;
            workSeconds: number | null;
            /** @description For its holder, and `tasks:private`. */
            privateDetails?: string;
        };
        /** TasksRules */
        TasksRules: {
            /** @enum {string} */
            mode?: "first_come" | "priority" | "bidding";
            /** @description For `priority`: levels below `minLevel` wait that long after a task appears. */
            headStart?: {
                minLevel: number;
                seconds: number;
            }[];
            /** @description For `bidding`. 300 by default. */
            biddingSeconds?: number;
            /** @description A worker may take again a task that they lost. False by default. */
            regrab?: boolean;
            /** @description After that many drops, a worker waits. By default, six hours after three in a day. Null: never. */
            coolDown?: {
                drops: number;
                withinSeconds: number;
                seconds: number;
            } | null;
            /** @description Accepted work with no deadline is stale after this long. A day by default. Null: never. */
            staleSeconds?: number | null;
            /** @description For `bidding`: the tasks that one person may bid for in a day. 50 by default. Null: no limit. */
            bidsPerDay?: number | null;
        };
        /** Tax */
        Tax: {
            name: string;
            /** @description In parts per million: 130000 is 13%. */
            ratePpm: number;
            included: boolean;
        };
        /** Ticket */
        Ticket: {
            /** @description Names it in a refund or a check-in. It is no secret. */
            id: string;
            /** @description Admits whoever shows it. For its owner, and `tickets:codes`. */
            code?: string;
            item: string;
            priceType?: string;
            priceTypeName?: string;
            seat: components["schemas"]["SeatName"] | null;
            /** @description The holder's, or else the name in the buyer's token. */
            name: string | null;
            /** @description Masked. */
            document: string | null;
            /** Format: date-time */
            usedAt: string | null;
        };
        /** TicketedPerformance */
        TicketedPerformance: {
            id: string;
            title: string;
            venue: string;
            /** Format: date-time */
            startsAt: string | null;
            timeZone: string;
            /** Format: date-time */
            cancelledAt: string | null;
            reEntry: boolean;
            namedTickets: boolean;
            transfers: boolean;
            /** Format: date-time */
            transfersUntil: string | null;
        };
        /** TicketingRules */
        TicketingRules: {
            /** @description After this many holds cancelled or lapsed, a person must wait to make another. Null: never. 3 in a new campaign. */
            unpaidHolds?: number | null;
            /** @description Shoppers may refund their own confirmed orders. */
            shopperRefunds?: boolean;
            /** @description The last time for that. Null: none. */
            shopperRefundsUntil?: string | null;
            venue?: string;
            /** @description When the performance starts. Sales close then, unless `closesAt` says otherwise. */
            startsAt?: string | null;
            /** @description Each ticket needs a name and an identity document. */
            namedTickets?: boolean;
            /** @description Owners may give their tickets to others. False by default. */
            transfers?: boolean;
            /** @description When transfers end. By default, at `startsAt`. */
            transfersUntil?: string | null;
            /** @description A ticket that was scanned out admits again. False by default. */
            reEntry?: boolean;
        };
        /** TicketsTransferred */
        TicketsTransferred: {
            id: string;
            campaignId: string;
            orderNo: string;
            fromUserId: string;
            toUserId: string;
            /** @description With their new codes and holders. */
            tickets: components["schemas"]["Ticket"][];
        };
        /** Transfer */
        Transfer: {
            id: string;
            /** @description Whoever has it can accept. The shop's link is `/transfer#` and the token. */
            token: string;
            /**
             * @description It has `lapsed` if a ticket was used or refunded, or transfers have ended.
             * @enum {string}
             */
            status: "open" | "accepted" | "withdrawn" | "lapsed";
            ticketIds: string[];
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
        };
        /** TransferPreview */
        TransferPreview: {
            /**
             * @description It has `lapsed` if a ticket was used or refunded, or transfers have ended.
             * @enum {string}
             */
            status: "open" | "accepted" | "withdrawn" | "lapsed";
            performance: components["schemas"]["TicketedPerformance"];
            /** @description In the order in which `holders` are given to them. */
            tickets: {
                item: string;
                /** @description The item's name. */
                tier: string;
                priceTypeName?: string;
                seat: components["schemas"]["SeatName"] | null;
            }[];
        };
        /** UnknownPayment */
        UnknownPayment: {
            id: string;
            provider: string;
            /** @description The id under which the provider took it. */
            paymentId: string;
            transactionId: string;
            /** @description In the currency's minor units, such as cents. */
            amount: number;
            currency: string;
            /** @enum {string} */
            status: "open" | "settled";
            note: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            settledAt: string | null;
        };
        /** WaitingRoom */
        WaitingRoom: {
            admitPerSecond: number;
            /** @description How long a pass lasts. 120 by default. */
            passSeconds?: number;
            /** @description The most unused passes for each available unit. 2 by default. */
            passesPerUnit?: number;
            /** @description A pass counts as new for this long, and no more new ones go out than there are units. 10 by default. */
            headStartSeconds?: number;
        };
        /** Waitlist */
        Waitlist: {
            /** @description The time to pay for an offer. */
            offerSeconds: number;
        };
        /** Webhook */
        Webhook: {
            id: string;
            url: string;
            description: string;
            /** @description Null: every type. */
            events: ("entry.created" | "entry.offered" | "entry.withdrawn" | "entry.ended" | "ballot.drawn" | "ticket.transferred" | "task.stale" | "bargain.won" | "prize.won" | "order.held" | "order.confirmed" | "order.submitted" | "order.fulfilled" | "order.cancelled" | "order.expired" | "order.refunded" | "order.changed" | "refund.created" | "refund.succeeded" | "refund.failed" | "refund.updated" | "payment.unknown" | "item.sold_out" | "campaign.changed" | "campaign.sold_out" | "audit.failed")[] | null;
            ticketCodes: boolean;
            disabled: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        /** WebhookEdit */
        WebhookEdit: {
            /** @example https://www.example.com/rushgate-events */
            url?: string;
            description?: string;
            /** @description Null: every type. */
            events?: ("entry.created" | "entry.offered" | "entry.withdrawn" | "entry.ended" | "ballot.drawn" | "ticket.transferred" | "task.stale" | "bargain.won" | "prize.won" | "order.held" | "order.confirmed" | "order.submitted" | "order.fulfilled" | "order.cancelled" | "order.expired" | "order.refunded" | "order.changed" | "refund.created" | "refund.succeeded" | "refund.failed" | "refund.updated" | "payment.unknown" | "item.sold_out" | "campaign.changed" | "campaign.sold_out" | "audit.failed")[] | null;
            /** @description Whether orders carry their tickets' codes. False by default. Setting it, or changing `url` while it is set, needs `tickets:codes`. */
            ticketCodes?: boolean;
            /** @description While it is, no events are kept for it. */
            disabled?: boolean;
        };
        /** WebhookWithSecret */
        WebhookWithSecret: {
            id: string;
            url: string;
            description: string;
            /** @description Null: every type. */
            events: ("entry.created" | "entry.offered" | "entry.withdrawn" | "entry.ended" | "ballot.drawn" | "ticket.transferred" | "task.stale" | "bargain.won" | "prize.won" | "order.held" | "order.confirmed" | "order.submitted" | "order.fulfilled" | "order.cancelled" | "order.expired" | "order.refunded" | "order.changed" | "refund.created" | "refund.succeeded" | "refund.failed" | "refund.updated" | "payment.unknown" | "item.sold_out" | "campaign.changed" | "campaign.sold_out" | "audit.failed")[] | null;
            ticketCodes: boolean;
            disabled: boolean;
            /** Format: date-time */
            createdAt: string;
            /** @description Shown this once. */
            secret: string;
        };
        /**
         * Work
         * @description On a board.
         */
        Work: {
            /** @enum {string} */
            way: "grab" | "bid" | "assigned";
            name: string | null;
            channel: string | null;
            device: string | null;
            /** Format: date-time */
            deadline: string | null;
            /**
             * Format: date-time
             * @description Null unless the work is stale.
             */
            staleSince: string | null;
            /**
             * Format: date-time
             * @description When this moves, read the task again.
             */
            taskChangedAt: string | null;
            submissions: {
                /** Format: date-time */
                at: string;
                note: string | null;
                picture: string | null;
                /** @description Why it was sent back, if it was. */
                rejection: string | null;
            }[];
            releaseReason: string | null;
        };
    };
    responses: {
        /** @description An RFC 9457 problem document. Act on its `code`. */
        Problem: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getTime: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: date-time */
                        now: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listCampaigns: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CampaignSummary"][];
                        nextCursor: string | null;
                        /** @description True if a valid token might be shown more. */
                        needsToken?: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listItems: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                tag?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Item"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Item"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getBallot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ballot"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listSealedEntries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["SealedEntry"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOpeningCalendar: {
        parameters: {
            query?: {
                /** @description An index into `rounds`. By default, the next opening. */
                round?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An iCalendar file with one event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSeats: {
        parameters: {
            query?: {
                layout?: string;
                /** @description The `viewKey` of each hidden tier to show, with commas between them. */
                viewKeys?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Positions are centres, in seat widths. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Layout"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getAvailability: {
        parameters: {
            query?: {
                /** @description The `viewKey` of each hidden tier to show, with commas between them. */
                viewKeys?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        layoutId: string;
                        /** @description Base64. Seat i of the layout is taken if bit i % 8 of byte i / 8 is set, counting from the lowest. */
                        taken: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getBargain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        campaignId: string;
                        item: string;
                        /** @description Masked. Null if their token has no name. */
                        name: string | null;
                        /** @enum {string} */
                        status: "open" | "won" | "bought" | "expired";
                        /** @description In the currency's minor units, such as cents. */
                        startPrice: number;
                        /** @description In the currency's minor units, such as cents. */
                        price: number;
                        /** @description In the currency's minor units, such as cents. */
                        floorPrice: number;
                        cuts: number;
                        cutsMade: number;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        expiresAt: string;
                        /** @description Once won or bought, or from the start if stock is reserved. */
                        orderNo: string | null;
                        /** @description It is open, but takes no help while its owner has all that `perUserLimit` allows. */
                        isOwnerAtLimit: boolean;
                        /** @description The latest 20, newest first. */
                        helps: components["schemas"]["Help"][];
                        isMine: boolean;
                        /** @description In the currency's minor units, such as cents. */
                        myCut: number | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listHelps: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Help"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    helpBargain: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Help"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOdds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Odds"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listRecentWinners: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            name: string | null;
                            prize: string;
                            /** Format: date-time */
                            at: string;
                        }[];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getRoom: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    joinRoom: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    place?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Keep it, and send it back: it survives a restart. */
                        place: string;
                        /** @description Compare it with the room's `calledTo` and `marks`. */
                        rank: number;
                        /** @description An estimate, from 1. Before the opening, how many are waiting. 0 once admitted. */
                        position: number;
                        /** @description Send it as `Rushgate-Pass`. */
                        pass: string | null;
                        /** Format: date-time */
                        passEndsAt: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Programme"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    previewTransfer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description From the link. */
                    token: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TransferPreview"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    proveAddress: {
        parameters: {
            query: {
                nonce: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        proof: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShop: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shop"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    sendCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An email address or a mobile number, as the shopper typed it. */
                    to: string;
                    /** @enum {string} */
                    language?: "zh-CN" | "en";
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        validSeconds: number;
                        resendSeconds: number;
                        /** @description True if the provider has not confirmed it yet. */
                        delayed?: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSignInChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An email address or a mobile number, as the shopper typed it. */
                    to: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    redeemCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description An email address or a mobile number, as the shopper typed it. */
                    to: string;
                    code: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                        userId: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signInAsGuest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                        userId: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startWechatSignIn: {
        parameters: {
            query: {
                /** @description A random value that the page keeps, and compares when WeChat returns it. */
                state: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To WeChat. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Problem"];
        };
    };
    redeemWechatCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Absent unless RUSHGATE_WECHAT_SIGN_IN is on. */
                        token?: string;
                        userId?: string;
                        /** @description Lets someone who is signed in another way pay by `jsapi`. */
                        openId: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    redeemMiniProgramCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        token: string;
                        userId: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signPageForWechat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    url: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        appId: string;
                        timestamp: number;
                        nonceStr: string;
                        signature: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSandboxPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        description: string;
                        /** @description In the currency's minor units, such as cents. */
                        amount: number;
                        currency: string;
                        /** @enum {string} */
                        status: "open" | "closed" | "paid";
                        returnUrl: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    decideSandboxPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    outcome: "pay" | "decline";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        description: string;
                        /** @description In the currency's minor units, such as cents. */
                        amount: number;
                        currency: string;
                        /** @enum {string} */
                        status: "open" | "closed" | "paid";
                        returnUrl: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    notifyOfPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Recorded. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    placeOrder: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOrder"];
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyEntries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Entry"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    enter: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEntry"];
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    placeBid: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description At most the reward, in minor units. */
                    amount: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bid"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyBargains: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ShopBargain"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startBargain: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example black */
                    item: string;
                    address?: components["schemas"]["Address"] | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bargain"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyDraws: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Draw"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    makeDraw: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draw"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    action: "order" | "bid" | "start" | "help" | "draw" | "join";
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyOrders: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                kind?: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMyOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelMyOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyPayments: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        payments: components["schemas"]["Payment"][];
                        refunds: {
                            id: string;
                            orderNo: string;
                            campaignId: string;
                            /** @description Null if Rushgate did not take the money. */
                            paymentId: string | null;
                            /** @enum {string} */
                            reason: "performance_over" | "operator" | "shopper" | "campaign_cancelled" | "sold_out" | "limit_reached" | "paid_twice" | "wrong_amount" | "order_cancelled";
                            lines: {
                                item: string;
                                quantity: number;
                                priceType?: string;
                                seats?: string[];
                            }[];
                            /** @description In the currency's minor units, such as cents. */
                            amount: number;
                            currency: string;
                            /** @enum {string} */
                            status: "pending" | "succeeded" | "failed" | "manual";
                            /** @description What the provider knows it by. */
                            number: string;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            updatedAt: string;
                        }[];
                        /** @description The ways to pay in `GET /v1/shop` that cannot work for this held order. */
                        unavailable: {
                            provider: string;
                            method: string;
                            /** @enum {string} */
                            cause: "currency_not_taken" | "amount_too_small" | "amount_too_large" | "amount_too_precise" | "address_not_public";
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description One of the `payments` in `GET /v1/shop`. */
                    provider: string;
                    /** @description One of the provider's; its first by default. */
                    method?: string;
                    /** @description Where the browser comes back to: this site, or one in RUSHGATE_CORS_ORIGINS. */
                    returnUrl?: string;
                    /** @description For `jsapi`, unless the shopper signed in with WeChat. */
                    openId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkMyPayments: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    refundMyOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description What to refund. All that is left, if the request names nothing. */
                    lines?: components["schemas"]["Line"][];
                    /** @description Tickets to refund, by id or by code. */
                    tickets?: string[];
                    /** @description Your own id for this refund, which a part needs. A repeat with it changes nothing. */
                    reference?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getQuote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewOrder"];
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Quote"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkPromoCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Case and spaces do not matter. */
                    promoCode: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckedCode"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    withdrawEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMyReminder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reminder"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    setReminder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description By default, the next. */
                    round?: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reminder"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    removeReminder: {
        parameters: {
            query?: {
                /** @description By default, all. */
                round?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reminder"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyTransfers: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Transfer"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    offerTickets: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By code or by id. */
                    tickets: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    withdrawTransfer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
                transferId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    acceptTransfer: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description From the link. */
                    token: string;
                    /** @description For named tickets: one for each ticket, in the order of the lines. */
                    holders?: {
                        name: string;
                        document: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReceivedTickets"];
                };
            };
            /** @description Not decided yet. Send the same request again. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pending"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listReceivedTickets: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ReceivedTickets"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTicketsPdf: {
        parameters: {
            query?: {
                /** @description By default, that of the person's token, or else Chinese for CNY and English for the rest. */
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page for each valid ticket, and a receipt for whoever paid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMyBids: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @example black */
                item?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["OwnBid"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    acceptTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    submitTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    note?: string | null;
                    picture?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMyTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Item"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMyEarnings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        boards: {
                            campaignId: string;
                            title: string;
                            currency: string;
                            tasks: number;
                            /** @description In the currency's minor units, such as cents. */
                            amount: number;
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    uploadWorkPicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "image/jpeg": string;
                "image/png": string;
                "image/webp": string;
                "image/gif": string;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
                        id: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    buyEarly: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMyChances: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Chances"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    claimPrize: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    address: components["schemas"]["Address"];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPrizeCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        code: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    endToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        userId: string;
                        name: string | null;
                        level: number;
                        tags: string[];
                        /** @description What they signed in with, if by a code. */
                        contact: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/*": unknown;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        session: components["schemas"]["Session"] | null;
                        /** @description Nobody can sign in until the owner is created. */
                        needsOwner: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    username: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getConsoleChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    username: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Puzzle"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createOwner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description From the link that the server printed. */
                    token: string;
                    /** @description Case does not matter. */
                    username: string;
                    name: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    currentPassword: string;
                    newPassword: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listAllCampaigns: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                status?: "draft" | "published" | "paused" | "closed";
                kind?: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
                /** @description Words of the title, in any order and case, or the id. */
                search?: string;
                archived?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AdminCampaignSummary"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCampaign"];
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCampaignInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    deleteCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        title: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CampaignEdit"];
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    copyCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CampaignEdit"];
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignWithWarnings"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    archiveCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    unarchiveCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    publishCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignWithWarnings"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    pauseCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignWithWarnings"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    closeCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignWithWarnings"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCampaignWarnings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description What does not stop the campaign, but may trouble its shoppers. Codes may be added. */
                        warnings: {
                            /** @enum {string} */
                            code: "currency_not_taken" | "amount_too_small" | "amount_too_large" | "amount_too_precise" | "no_way_to_pay" | "no_items" | "no_stock" | "never_released" | "over_released" | "never_unlocked" | "nobody_registered" | "no_seats" | "unlimited_drops" | "unlimited_bids" | "unlimited_helps" | "unlimited_bargains" | "no_codes" | "unlimited_chances";
                            detail: string;
                            item?: string;
                            provider?: string;
                            /** @description In the currency's minor units, such as cents. */
                            amount?: number;
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listItemsInFull: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                only?: "open" | "left_over";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Item"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    addItems: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    items: components["schemas"]["NewItem"][];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        /** @enum {string} */
                        kind: "sale" | "ticketing" | "tasks" | "bargain" | "draw";
                        /** @enum {string} */
                        status: "draft" | "published" | "paused" | "closed";
                        title: string;
                        description: string;
                        pictures: string[];
                        showId: string | null;
                        /**
                         * Format: date-time
                         * @description When a published performance's time or venue last changed.
                         */
                        movedAt?: string;
                        /** @description Names the present seats of a performance that has any. */
                        layoutId: string | null;
                        board?: components["schemas"]["Board"];
                        currency: string;
                        timeZone: string;
                        /** Format: date-time */
                        opensAt: string | null;
                        /** Format: date-time */
                        closesAt: string | null;
                        holdSeconds: number;
                        perUserLimit: number | null;
                        rules: components["schemas"]["Rules"];
                        waitingRoom: components["schemas"]["WaitingRoom"] | null;
                        eligibility: components["schemas"]["Eligibility"] | null;
                        fees: components["schemas"]["Fee"][];
                        shipping: components["schemas"]["Shipping"] | null;
                        products: components["schemas"]["Product"][];
                        /** @description Only someone with a code that `unlocks` can order. */
                        requiresCode: boolean;
                        /** @description It is in no public list, and open to whoever has its address. */
                        unlisted: boolean;
                        waitlist: components["schemas"]["Waitlist"] | null;
                        tax: components["schemas"]["Tax"] | null;
                        rounds: components["schemas"]["Round"][];
                        /** Format: date-time */
                        requiresCodeUntil: string | null;
                        ballot: components["schemas"]["BallotTerms"] | null;
                        registration: components["schemas"]["Registration"] | null;
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        cancelledAt: string | null;
                        /** @description Of a board, only some: page through `/items` for all. */
                        items: components["schemas"]["Item"][];
                        challenge: components["schemas"]["Challenge"] | null;
                        rateRules: components["schemas"]["RateRule"][];
                        caps: components["schemas"]["Caps"] | null;
                        /** Format: date-time */
                        archivedAt: string | null;
                        /** @description Why it is paused, until it is resumed. */
                        pause: {
                            /** @enum {string} */
                            cause: "operator" | "mismatch";
                            /** Format: date-time */
                            at: string;
                            by: string;
                            problems: string[];
                        } | null;
                        rateLimits: {
                            userPerSecond: number;
                            ipPerSecond: number;
                        };
                        /** @description On a board: the keys that were there before, and so added nothing. */
                        alreadyPosted?: string[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getItemInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Item"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    removeItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ItemEdit"];
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Item"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    searchOrders: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                person?: string;
                status?: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
                campaignId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderWithContact"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    confirmOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Your own id for the payment. */
                    reference: string;
                    /** @description What you took, in minor units. */
                    amount: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    fulfilOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    trackingNumber?: string;
                    carrier?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    adjustOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Your own id for this adjustment. */
                    reference: string;
                    /** @description The reason, which the shopper sees. */
                    name: string;
                    /** @description In minor units, with any tax in it. Negative takes off. */
                    amount: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    readdressOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    address: components["schemas"]["Address"];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    refundOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description What to refund. All that is left, if the request names nothing. */
                    lines?: components["schemas"]["Line"][];
                    /** @description Tickets to refund, by id or by code. */
                    tickets?: string[];
                    /** @description Your own id for this refund, which a part needs. A repeat with it changes nothing. */
                    reference?: string;
                    /** @description Money alone, in minor units: the order keeps its goods. It needs `reference`. */
                    amount?: number;
                    /** @description True puts every unit back on sale, and false lowers the item's total instead. Left out, all go back but the order's `writeOffs`. */
                    restock?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listCampaignOrders: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                status?: "held" | "confirmed" | "submitted" | "fulfilled" | "cancelled" | "expired" | "refunded";
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listLedger: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["LedgerEntry"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getActivity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        queueDepth: number;
                        seconds: {
                            /** Format: date-time */
                            at: string;
                            orders: number;
                            /** @description Counts by problem code. */
                            refusals: {
                                [key: string]: number;
                            };
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    auditCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ok: boolean;
                        problems: string[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    repairCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Only say what would change. */
                    dryRun?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Whether anything was changed. */
                        repaired: boolean;
                        items: {
                            key: string;
                            before: components["schemas"]["Stock"];
                            after: components["schemas"]["Stock"];
                        }[];
                        /** @description Whether a board's or an offer's own totals were wrong. */
                        totals: boolean;
                        /** @description What the audit finds afterwards. */
                        problems: string[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listAlerts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Alert"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CampaignMessage"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    sendMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    /** @description Plain text. */
                    text: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignMessage"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    previewMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    /** @description Plain text. */
                    text: string;
                    /** @enum {string} */
                    language?: "zh-CN" | "en";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MessagePreview"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    testMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    /** @description Plain text. */
                    text: string;
                    /** @enum {string} */
                    language?: "zh-CN" | "en";
                    /** @description An email address or a mobile number. */
                    to: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        to: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getAudience: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Audience"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                messageId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignMessage"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    stopMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                messageId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CampaignMessage"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportCampaignOrders: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportLedger: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importItems: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getItemsTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importTracking: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTrackingTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importPromoCodes: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPromoCodesTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importSeats: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSeatsTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importCodes: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getCodesTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    importChances: {
        parameters: {
            query?: {
                dryRun?: "true" | "false";
                /** @description Of a CSV file. By default, Unicode or the one that is usual in the campaign's region. */
                encoding?: string;
                /** @description Of a workbook that has several. */
                sheet?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportResult"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getChancesTemplate: {
        parameters: {
            query?: {
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listPromoCodes: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description Case and spaces do not matter. */
                code?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["PromoCode"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    addPromoCodes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    codes: components["schemas"]["NewPromoCode"][];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        codes: components["schemas"]["PromoCode"][];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editPromoCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Case and spaces do not matter. */
                    code: string;
                    /** @description Null: no limit. */
                    maxUses?: number | null;
                    startsAt?: string | null;
                    endsAt?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PromoCode"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listCodeLots: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["CodeLot"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    generatePromoCodes: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    count: number;
                    name?: string;
                    prefix?: string;
                    /** @description Null: no limit. */
                    maxUses?: number | null;
                    startsAt?: string | null;
                    endsAt?: string | null;
                    /** @description For each order, in minor units. */
                    amountOff?: number | null;
                    /** @description 100000 is 10% off. */
                    ppmOff?: number | null;
                    /** @description It opens a campaign that has `requiresCode`, and hidden items. */
                    unlocks?: boolean;
                    /** @description The keys of those that it applies to. Null: all. */
                    items?: string[] | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodeLot"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editCodeLot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                lot: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ended: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CodeLot"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportPromoCodes: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
                lot?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDemand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Demand"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEntries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Entry"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listEntryGroups: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        groups: components["schemas"]["EntryGroup"][];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    excludeEntries: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: string[];
                    /** @description For the log. */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        excluded: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportEntries: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listShows: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Show"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createShow: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    title: string;
                    description?: string;
                    poster?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Show"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getShowInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Programme"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    removeShow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Show"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editShow: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    title?: string;
                    description?: string;
                    poster?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Show"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSeatsInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Positions are centres, in seat widths. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Layout"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    arrangeSeats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    stage?: {
                        x: number;
                        y: number;
                        width: number;
                        height: number;
                    };
                    sections?: {
                        name: string;
                        x: number;
                        y: number;
                        angle: number;
                    }[];
                    /** @description Gives seats a kind. Null makes them ordinary. */
                    kinds?: {
                        seats: string[];
                        kind: ("wheelchair" | "companion" | "restricted_view") | null;
                    }[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getAvailabilityInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        layoutId: string;
                        /** @description Base64. Seat i of the layout is taken if bit i % 8 of byte i / 8 is set, counting from the lowest. */
                        taken: string;
                        blocked: string[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    addSection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @example black */
                    item: string;
                    rows: number;
                    seatsPerRow: number;
                    /** @description 1 by default. */
                    firstRow?: string;
                    /** @description After how many seats from `numberFrom` each aisle comes. Among consecutive numbers it skips one. */
                    aislesAfter?: number[];
                    /**
                     * @description `consecutive` by default. `odd_even` counts outwards from the middle, with the odd seats on the side of `numberFrom`.
                     * @enum {string}
                     */
                    numbering?: "consecutive" | "odd" | "even" | "odd_even";
                    /**
                     * @description As one faces the stage. `left` by default.
                     * @enum {string}
                     */
                    numberFrom?: "left" | "right";
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    removeSection: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    blockSeats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    seats: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    releaseSeats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    seats: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    issueComplimentary: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Each has `item` and `quantity`, or `seats`. */
                    lines: components["schemas"]["Line"][];
                    note?: string | null;
                    /** @description Your own ids: up to 20 texts, numbers or booleans. */
                    metadata?: {
                        [key: string]: string | number | boolean | null;
                    };
                    /** @description Take the best seats even if they are not all together. */
                    allowSplit?: boolean;
                    /** @description For named tickets: one for each ticket, in the order of the lines. */
                    holders?: {
                        name: string;
                        document: string;
                    }[];
                    /** @description By which the door can find them. */
                    name?: string;
                    /** @description A user id, or the phone number or email address that they sign in with. */
                    userId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listOrderTickets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tickets: components["schemas"]["OwnedTicket"][];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    resendTickets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Only to this ticket's owner. */
                    ticketId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sent: number;
                        unreachable: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    reissueTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The ticket's `id`. */
                    ticketId: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnedTicket"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    renameTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The ticket's `id`. */
                    ticketId: string;
                    name: string;
                    document?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnedTicket"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listPerformances: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            id: string;
                            title: string;
                            venue: string;
                            /** Format: date-time */
                            startsAt: string | null;
                            timeZone: string;
                            /** Format: date-time */
                            cancelledAt: string | null;
                            reEntry: boolean;
                            /** @description Used tickets that have not been refunded. */
                            admitted: number;
                            sold: number;
                            isArchived: boolean;
                        }[];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description What the visitor shows. */
                    code?: string;
                    /** @description In place of `code`: the `id` of a ticket that a search found. */
                    ticketId?: string;
                    /** @enum {string} */
                    direction?: "in" | "out";
                    /** @description The gate's name, for the records. */
                    gate?: string;
                    /** @description The tiers that this gate lets in. By default, all. */
                    items?: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorTicket"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    undoCheckIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What the visitor shows. */
                    code?: string;
                    /** @description In place of `code`: the `id` of a ticket that a search found. */
                    ticketId?: string;
                    reason: string;
                    /** Format: date-time */
                    usedAt?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoorTicket"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    searchTickets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Words of a name in any order, of more than one letter in all; or a whole code, document, order number, contact or user id. */
                    text: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        tickets: components["schemas"]["DoorTicket"][];
                        mayHaveMore: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDoorList: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ask for the changes `after` this. */
                        cursor: string;
                        /** Format: date-time */
                        now: string;
                        performance: components["schemas"]["Performance"];
                        tickets: components["schemas"]["DoorEntries"];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getDoorListChanges: {
        parameters: {
            query: {
                after: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Ask for the changes `after` this. */
                        cursor: string;
                        /** Format: date-time */
                        now: string;
                        performance: components["schemas"]["Performance"];
                        tickets: components["schemas"]["DoorEntries"];
                        hasMore: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    reportScans: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    scans: {
                        /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                        id: string;
                        hash: string;
                        ref: number;
                        /** Format: date-time */
                        at: string;
                        /** @enum {string} */
                        direction?: "in" | "out";
                        /** @description The gate's name, for the records. */
                        gate?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: {
                            id: string;
                            /** @enum {string} */
                            status: "recorded" | "conflict" | "unknown" | "key_reused";
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listScanConflicts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ScanConflict"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    printTickets: {
        parameters: {
            query?: {
                /** @description By default, that of the person's token, or else Chinese for CNY and English for the rest. */
                language?: "zh-CN" | "en";
                /** @description Someone who was given tickets from it. By default, whoever placed it. */
                userId?: string;
            };
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page for each valid ticket, and a receipt for whoever paid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTill: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        shift: components["schemas"]["Shift"] | null;
                        channels: ("email" | "phone")[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listPerformancesOnSale: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Performance"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listShifts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Shift"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    endShift: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                shiftId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shift"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listOwnSales: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    holdSale: {
        parameters: {
            query?: never;
            header: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Each has `item` and `quantity`, or `seats`. */
                    lines: components["schemas"]["Line"][];
                    note?: string | null;
                    /** @description Your own ids: up to 20 texts, numbers or booleans. */
                    metadata?: {
                        [key: string]: string | number | boolean | null;
                    };
                    /** @description Take the best seats even if they are not all together. */
                    allowSplit?: boolean;
                    /** @description For named tickets: one for each ticket, in the order of the lines. */
                    holders?: {
                        name: string;
                        document: string;
                    }[];
                    promoCode?: string | null;
                    /** @description By which the door can find the buyer. */
                    name?: string;
                    /** @description An email address or a mobile number, for the buyer's notices. */
                    contact?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOwnSale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    printSale: {
        parameters: {
            query?: {
                /** @description By default, that of the person's token, or else Chinese for CNY and English for the rest. */
                language?: "zh-CN" | "en";
            };
            header?: never;
            path: {
                id: string;
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page for each valid ticket, and a receipt for whoever paid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/pdf": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    paySale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    method: "cash" | "card";
                    /** @description The order's, without any change. */
                    amount: number;
                    /** @description For a card: from the terminal's slip. */
                    reference?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelSale: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                no: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportBoxOffice: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportAttendees: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportAttendeeDocuments: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listReviewQueue: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listStaleWork: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listStaleBoards: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            campaignId: string;
                            title: string;
                            stale: number;
                        }[];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listTaskHistory: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Order"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listTaskBids: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        bidders: number;
                        sealed: boolean;
                        bids: components["schemas"]["Bid"][];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    assignTask: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A user id, or the phone number or email address that they sign in with. */
                    userId: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    extendOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    seconds: number;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    withdrawTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                /** @example black */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Item"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    approveOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    rejectOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The worker is shown it. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    releaseOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                no: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The worker is shown it. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportEarnings: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listBargains: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["AdminBargain"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getBargainTotals: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        started: number;
                        helps: number;
                        won: number;
                        bought: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportBargains: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getOddsInFull: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Odds"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listDraws: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Draw"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listGrants: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Grant"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    grantChances: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A user id, or the phone number or email address that they sign in with. */
                    userId: string;
                    /** @description Below 0, it revokes. */
                    chances: number;
                    /** @description Your own id for this. A repeat for the same person counts once. */
                    reference: string;
                    /** @description It goes in the operators' log. */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Grant"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    givePrize: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A user id, or the phone number or email address that they sign in with. */
                    userId: string;
                    /** @example black */
                    item: string;
                    /** @description Your own id for this. A repeat for the same person counts once. */
                    reference: string;
                    /** @description It goes in the operators' log. */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Order"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    exportDraws: {
        parameters: {
            query?: {
                /** @description The first day in the campaign's time zone, or the first time, with an offset. */
                from?: string;
                /** @description The last day, or the first time that is left out. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Comma-separated UTF-8. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    runChecklist: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Check"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    sendTestMessage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    channel: "email" | "phone";
                    to: string;
                    /** @enum {string} */
                    language?: "zh-CN" | "en";
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Check"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listWarnings: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** @enum {string} */
                            type: "proxy_not_trusted" | "sms_budget_spent";
                            /** @description The proxy's. */
                            address?: string;
                            /** Format: date-time */
                            until?: string;
                        }[];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    startRehearsal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rehearsal"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    endRehearsal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description If false, rows are left. Call again, or a worker goes on. */
                        isGone: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    lookUpPeople: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    people: string[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        people: {
                            /** @description For a contact that has no id yet, the contact. */
                            userId: string;
                            /** @description From their latest order that has one. */
                            name: string | null;
                            /** @description What they sign in with, if by a code. */
                            contact: string | null;
                            /**
                             * @description `not_signed_in`: a contact that will get what it is given at its first sign-in. `unknown`: nobody has been here under this id.
                             * @enum {string}
                             */
                            status: "known" | "not_signed_in" | "unknown";
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getPerson: {
        parameters: {
            query: {
                /** @description A user id, or the phone number or email address that they sign in with. */
                person: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Person"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                value?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Block"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    addBlocks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    subject: "user" | "device" | "address";
                    values: string[];
                    /**
                     * @description `open` by default.
                     * @enum {string}
                     */
                    mode?: "open" | "silent";
                    reason: string;
                    /** @description Null, the default: until it is lifted. */
                    expiresAt?: string | null;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Block"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    liftBlock: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Block"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getNoisiest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: {
                            value: string;
                            requests: number;
                        }[];
                        device: {
                            value: string;
                            requests: number;
                        }[];
                        address: {
                            value: string;
                            requests: number;
                        }[];
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listRefusals: {
        parameters: {
            query: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                /** @description A user id, or the phone number or email address that they sign in with. */
                userId: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            /** Format: date-time */
                            at: string;
                            campaignId: string;
                            action: string;
                            /** @enum {string} */
                            code: "no_adjacent_seats" | "no_ordinary_seats" | "seat_taken" | "already_helped" | "no_chances" | "invalid_request" | "unauthenticated" | "forbidden" | "blocked" | "challenge_required" | "pass_required" | "not_eligible" | "code_required" | "not_found" | "not_open" | "paused" | "closed" | "limit_reached" | "wrong_state" | "wrong_amount" | "invalid_code" | "stock_in_use" | "sold_out" | "all_held" | "invalid_file" | "too_large" | "key_reused" | "rate_limited" | "busy";
                            /** @description Within that second. */
                            times: number;
                            device: string | null;
                            address: string;
                        }[];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    searchPayments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                campaignId?: string;
                orderNo?: string;
                status?: "open" | "abandoned" | "closed" | "paid";
                /** @description A payment's id or its provider's transaction id, as on a statement. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Payment"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    searchRefunds: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                campaignId?: string;
                orderNo?: string;
                status?: "pending" | "succeeded" | "failed" | "manual";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Refund"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    retryFailedRefunds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    campaignId?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        retried: number;
                        /** @description Those that are left, because Rushgate did not take their money. */
                        toReturnByHand: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    retryRefund: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refund"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    settleRefundByHand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refund"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listUnknownPayments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                status?: "open" | "settled";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["UnknownPayment"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    settleUnknownPayment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    note?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnknownPayment"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getTakings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Takings"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    getSales: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        currency: string;
                        items: {
                            key: string;
                            name: string;
                            sold: number;
                            /** @description How many of those sold cost nothing. */
                            free: number;
                            /** @description For the units that were not refunded, with their share of the charges. */
                            amount: number;
                        }[];
                        /** @description With its tax, where it has not gone back. */
                        shipping: number;
                        /** @description Refunds of money alone, on orders that still have goods. */
                        refundedAlone: number;
                        /** @description What orders paid, less all their refunds: the items and `shipping`, less `refundedAlone`. */
                        amount: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    cancelCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description Also refund orders that have been sent out. False by default, and always true for a performance. */
                    refundFulfilled?: boolean;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminCampaign"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Webhook"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    removeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WebhookEdit"];
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                status?: "pending" | "done" | "failed";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Delivery"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    replayDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                deliveryId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    replayUndelivered: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        replayed: number;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editShop: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string;
                    logo?: string | null;
                    /** @description Of mails and PDFs, as `#rrggbb`. */
                    colour?: string;
                    seller?: {
                        /** @description The legal name, for receipts. */
                        name?: string;
                        address?: string;
                        taxNumber?: string;
                        contact?: string;
                    };
                    contact?: string;
                    terms?: string;
                    privacy?: string;
                    footer?: string;
                    icpNumber?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    uploadPicture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "image/jpeg": string;
                "image/png": string;
                "image/webp": string;
                "image/gif": string;
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description An uploaded picture, served at `/v1/pictures/{id}`. */
                        id: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listOperators: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Operator"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createOperator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Case does not matter. */
                    username: string;
                    name: string;
                    /** @enum {string} */
                    role: "door" | "cashier" | "owner" | "manager" | "read_only";
                    /** @description Limits venue staff, such as the role `door`, to these campaigns. Null is all. */
                    campaignIds?: string[] | null;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operator"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    editOperator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    name?: string;
                    /** @enum {string} */
                    role?: "door" | "cashier" | "owner" | "manager" | "read_only";
                    /** @description Limits venue staff, such as the role `door`, to these campaigns. Null is all. */
                    campaignIds?: string[] | null;
                    disabled?: boolean;
                    password?: string;
                };
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Operator"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listApiKeys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["ApiKey"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    createApiKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description 1 to 64 visible ASCII characters. Use a new one for each purchase. */
                "idempotency-key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    scopes: ("tickets:admit" | "tickets:codes" | "tickets:sell" | "tasks:private" | "campaigns:read" | "campaigns:write" | "orders:read" | "orders:write" | "shop:write" | "webhooks:manage" | "log:read" | "access:manage")[];
                };
            };
        };
        responses: {
            /** @description Default Response */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                        name: string;
                        /** @description The key's first characters. */
                        keyStart: string;
                        scopes: ("tickets:admit" | "tickets:codes" | "tickets:sell" | "tasks:private" | "campaigns:read" | "campaigns:write" | "orders:read" | "orders:write" | "shop:write" | "webhooks:manage" | "log:read" | "access:manage")[];
                        /** Format: date-time */
                        createdAt: string;
                        /** Format: date-time */
                        revokedAt: string | null;
                        /** @description Shown this once. */
                        key: string;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    revokeApiKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    listLog: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                limit?: number;
                target?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["LogEntry"][];
                        nextCursor: string | null;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ok: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
    checkReady: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Default Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ok: boolean;
                    };
                };
            };
            default: components["responses"]["Problem"];
        };
    };
}
