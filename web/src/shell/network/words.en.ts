/** What is said when phones can't get in, and about the tunnel. */

export interface Cause {
  title: string;
  text: string;
  commands?: string[];
}

export const causes = {
  hereOnly: {
    title: "Robot Night is listening on this computer only",
    text: "Stop it, and start it again without --host or ROBOTNIGHT_HOST. Phones on the same Wi-Fi can then join.",
  },
  offline: {
    title: "This computer is on no network",
    text: "Connect it to the same Wi-Fi as the phones, or to a phone’s hotspot. The QR code then appears by itself.",
  },
  network: {
    title: "Is the phone on the same Wi-Fi?",
    text: "It must be on the same network as the computer that runs Robot Night, and not on mobile data. Then scan the code again.",
  },
  windowsProfile: {
    title: "Does Windows take this network for a public one?",
    text: "Then it keeps phones out. In Settings, open Network & internet, and your network’s properties. If you trust the network, choose Private.",
  },
  windowsFirewall: {
    title: "Is Windows’ firewall in the way?",
    text: "Cancelling its question leaves a rule that blocks phones. Search the Start menu for “Allow an app through Windows Firewall”, press Change settings, and tick Robot Night (or Python) and its Private box. An antivirus program may have a firewall too.",
  },
  macFirewall: {
    title: "Is the Mac’s firewall in the way?",
    text: "In System Settings, open Network, Firewall and Options. Turn off “Block all incoming connections”, and allow Robot Night (or Python).",
  },
  macPermission: {
    title: "May Robot Night use the local network?",
    text: "In System Settings, open Privacy & Security, and Local Network. Turn on Robot Night, or the terminal that you started it from. An iPhone has the same setting for browsers other than Safari.",
  },
  linuxFirewall: (port: number) => ({
    title: "Is the firewall in the way?",
    text: "Open the port in a terminal. The first command is for Ubuntu and Mint, and the second for Fedora.",
    commands: [`sudo ufw allow ${port}/tcp`, `sudo firewall-cmd --add-port=${port}/tcp`],
  }),
  firewall: {
    title: "Is a firewall in the way?",
    text: "Let Robot Night (or Python) through the firewall of the computer that runs it.",
  },
  guests: {
    title: "Is it a guest network?",
    text: "Guest, hotel and school Wi-Fi often keep devices apart. Put everyone on the main network, or on a phone’s hotspot, the computer too.",
  },
  vpn: {
    title: "Is a VPN on?",
    text: "A VPN can hide the rest of the network. Turn it off, on the computer and on the phone.",
  },
  adapter: {
    title: "Is it the right address?",
    text: "The computer has several, and only one may lead to your Wi-Fi. Pick another, and scan the new code.",
  },
  lastResort: {
    title: "Still no luck?",
    text: "“Invite someone far away” also works for phones in the same room, on any network that has the internet.",
  },
};

export const words = {
  reached: "Another device has reached the computer, so its firewall is not the cause.",
  step: (step: number, count: number) => `${step} of ${count}`,
  next: "Next",
  again: "Start again",

  about:
    "A tunnel through Cloudflare gives this server an address on the internet, for free. Anyone who has that address can reach the server until you stop it.",
  start: "Make this server public",
  starting: "Asking Cloudflare for an address…",
  isPublic: "This server is public: anyone who has its address can reach it.",
  linksChanged: "The link and the QR code have that address. It may take a minute to start working.",
  reconnecting: "The tunnel has lost its connection, and is trying again. If that lasts, stop it and start a new one.",
  stop: "Stop the tunnel",
  problems: {
    no_internet: "Cloudflare could not be reached. Check that this computer is on the internet.",
    turned_away: "Cloudflare gave no address. It may be busy, so try again in a few minutes.",
    no_address: "No address came from cloudflared, so it was stopped. Check the internet, or update cloudflared.",
    no_connection:
      "The tunnel could not connect. This network may block it, so try another, such as a phone’s hotspot.",
    ended: "The tunnel has stopped by itself, so friends far away can’t get in. A new one will have a new link.",
  },
  lastLine: "The last thing that cloudflared said was:",

  missing: "This takes Cloudflare’s free program cloudflared, which is not on this computer.",
  install: {
    windows: {
      file: "Download and open cloudflared-windows-amd64.msi, or run:",
      command: "winget install Cloudflare.cloudflared",
    },
    macos: {
      file: "Download and open the .pkg file for your Mac, or with Homebrew run:",
      command: "brew install cloudflared",
    },
    linux: {
      file: "Download the .deb or .rpm file for this computer, and install it. For a .deb, run:",
      command: "sudo apt install ./cloudflared-linux-*.deb",
    },
  },
  downloads: "Cloudflare’s downloads",
  downloadsAt: "The files are at",
  thenButton: "Once it is installed, a button appears here.",

  elsewhere:
    "A tunnel can give this server an address on the internet. To start one, open this on the computer that runs Robot Night:",
  onItsTv: "If that computer is the TV, look under “Can’t get in?” there.",
  sendTheLink: "If this server is on the internet, the link above works from anywhere.",
  ownTunnel: "Use an address of your own",
  ownTunnelHint: (port: number) =>
    `If you run a tunnel to port ${port} yourself, paste its address. The link and the QR code change at once.`,
  address: "Public address",
  use: "Use it",
  clear: "Go back to the local address",
};
