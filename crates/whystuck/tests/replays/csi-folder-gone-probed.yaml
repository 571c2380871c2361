evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies: []
      drivers:
        block-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/block-driver-dead.csi.example.com-reg.sock refuses connections
        block-unpublish.csi.example.com: null
        csi-folder-gone.csi.example.com: null
        csi-stray.csi.example.com: null
        csi-voldata.csi.example.com: null
        holder-loop.csi.example.com: null
        holder-socket.csi.example.com: null
      gaps: []
      hung: {}
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 759
        since: "2025-01-01T11:57:37Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops:
        /dev/loop12: >-
          /var/lib/kubelet/pods/00000018-0000-4000-8000-000000000018/volumes/kubernetes.io~csi/holder-loop/mount/guest.img
      mayDetachMounts: null
      mounts: []
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: null
          sandboxes: []
          volumes: []
      processes: {}
      runtime:
        daemon:
          name: containerd
          pid: 80
          since: "2025-01-01T11:57:10Z"
          state: S
          unit: null
        failure: null
        name: containerd
        socket: /run/containerd/containerd.sock
      seen:
      - processes
      - mounts
      - uses
      - folders
      - runtime
      - drivers
      uses: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:57:44Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:08Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: csi-folder-gone
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: csi-folder-gone
        uid: 00000010-0000-4000-8000-000000000010
      csi:
        driver: csi-folder-gone.csi.example.com
        volumeHandle: vol-csi-folder-gone
      persistentVolumeReclaimPolicy: Retain
    status:
      phase: Bound
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:21Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:56Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: csi-folder-gone
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-fkz8j
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-fkz8j
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:58Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:58Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:58Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:21Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://9617b62056c0cd490d00b72abbe6c7ee8b9868d259912864201d43fbac0bbdd6
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:56Z"
      phase: Failed
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: csi-folder-gone
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 541
      detail: "\"operationExecutor.UnmountVolume failed (controllerAttachDetachEnabled true) for volume \"data\" (UniqueName: \"kubernetes.io/csi/csi-folder-gone.csi.example.com^vol-csi-folder-gone\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : UnmountVolume.NewUnmounter failed for volume \"data\" (UniqueNa … a\" (UniqueName: \"kubernetes.io/csi/csi-folder-gone.csi.example.com^vol-csi-folder-gone\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: unmounter failed to load volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-folder-gone/mount]: kubernetes.io/csi: failed to open volume data file [/var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-folder-gone/vol_data.json]: open /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-folder-gone/vol_data.json: no such file or directory\""
      logged:
      - 12-31 15:47:29
      - 12-31 15:48:39
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-voldata-missing
      culprit: >-
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-folder-gone/vol_data.json
      state: null
      summary: >-
        the kubelet can't read
        /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/csi-folder-gone/vol_data.json, so it can't ask the
        CSI driver to unmount
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: csi-folder-gone
time: "2025-01-01T12:00:00.330368328Z"
