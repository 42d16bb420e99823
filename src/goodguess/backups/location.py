"""Telling a synced or a network folder, where a live database is easily damaged."""

import os
import re
from pathlib import Path

from goodguess.text import Message

# The names that sync programs give their folders, alone or with an account after them.
SYNCED = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Shared drives|iCloud ?Drive|Mobile Documents"
    r"|CloudStorage|Nextcloud|ownCloud|Seafile|Box Sync|pCloudDrive|MEGAsync|Yandex\.?Disk"
    r"|SynologyDrive|Nutstore|BaiduSyncdisk|WPSDrive|WPS Cloud Files"
    r"|我的坚果云|坚果云|百度网盘同步空间|我的云端硬盘|WPS云盘)($| ?[-(])",
    re.IGNORECASE,
)
# What they leave at the top of a synced folder, whatever its name.
MARKERS = (
    ".dropbox.cache",
    ".stfolder",
    ".nextcloudsync.log",
    ".owncloudsync.log",
    ".tmp.driveupload",
)
NETWORK = re.compile(
    r"nfs4?|cifs|smb3|smbfs|afpfs|afs|webdav|davfs|ceph|glusterfs"
    r"|fuse\.(sshfs|rclone|gvfsd-fuse|s3fs|glusterfs|davfs2?)"
)


def warning(folder: Path) -> Message | None:
    folder = folder.resolve()
    if top := _synced_top(folder):
        return Message(
            "The data folder is inside {top}, which seems to be synced. Syncing can damage a "
            "database that is in use. Move the data to this computer’s own disk, and choose the "
            "synced folder as the second place for backups.",
            top=top,
        )
    if _is_remote(folder):
        return Message(
            "The data folder is on a network drive, where a database can be damaged. Move the "
            "data to this computer’s own disk, and choose the drive as the second place for "
            "backups."
        )
    return None


def _synced_top(folder: Path) -> Path | None:
    for place in (folder, *folder.parents):
        if SYNCED.match(place.name) or any(os.path.lexists(place / name) for name in MARKERS):
            return place
    return None


def _is_remote(folder: Path) -> bool:
    import psutil

    if folder.drive.startswith("\\\\"):  # Windows resolves a mapped drive to its share.
        return True
    disks = [d for d in psutil.disk_partitions(all=True) if folder.is_relative_to(d.mountpoint)]
    # The innermost mount counts, and of those at one point the last.
    disk = max(reversed(disks), key=lambda each: len(each.mountpoint), default=None)
    return bool(disk and (NETWORK.fullmatch(disk.fstype) or "remote" in disk.opts.split(",")))
